"""Trains scikit-learn ("bayes" or "svm") on one folder of classes, and prints its accuracy on another."""

import sys
from pathlib import Path

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.naive_bayes import ComplementNB
from sklearn.svm import LinearSVC


def read(folder: Path) -> tuple[list[str], list[str]]:
    files = sorted(folder.rglob("*.txt"))
    texts = [file.read_text(encoding="utf-8") for file in files]
    return texts, [str(file.parent.relative_to(folder)) for file in files]


def main() -> None:
    method, train, test = sys.argv[1:]
    texts, classes = read(Path(train))
    if method == "svm":
        vectorizer, model = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True), LinearSVC()
    else:
        vectorizer, model = TfidfVectorizer(ngram_range=(1, 3)), ComplementNB()
    model.fit(vectorizer.fit_transform(texts), classes)
    texts, classes = read(Path(test))
    print(model.score(vectorizer.transform(texts), classes))


if __name__ == "__main__":
    main()
