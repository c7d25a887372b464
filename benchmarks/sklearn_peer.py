"""Trains scikit-learn's ComplementNB on 1- to 3-grams of one folder of classes, and prints its accuracy on another."""

import sys
from pathlib import Path

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.naive_bayes import ComplementNB


def read(folder: Path) -> tuple[list[str], list[str]]:
    files = sorted(folder.rglob("*.txt"))
    texts = [file.read_text(encoding="utf-8") for file in files]
    return texts, [str(file.parent.relative_to(folder)) for file in files]


def main() -> None:
    texts, classes = read(Path(sys.argv[1]))
    vectorizer = TfidfVectorizer(ngram_range=(1, 3))
    model = ComplementNB().fit(vectorizer.fit_transform(texts), classes)
    texts, classes = read(Path(sys.argv[2]))
    print(model.score(vectorizer.transform(texts), classes))


if __name__ == "__main__":
    main()
