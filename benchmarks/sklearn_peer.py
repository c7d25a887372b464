"""Trains scikit-learn on one file of labelled records, and prints its accuracy on another."""

import json
import sys
from typing import Any

from sklearn.feature_extraction.text import TfidfVectorizer


def read(path: str) -> tuple[list[str], list[str]]:
    with open(path, encoding="utf-8") as lines:
        records = [json.loads(line) for line in lines]
    texts = [f"{record.get('title', '')}\n{record['text']}" for record in records]
    return texts, [record["labels"][0] for record in records]


def recipe(method: str) -> tuple[Any, Any]:
    """Imports only what the method needs, as start-up counts."""
    if method == "svm":
        from sklearn.svm import LinearSVC
        return TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True), LinearSVC()
    if method == "knn":
        from sklearn.neighbors import KNeighborsClassifier
        return TfidfVectorizer(), KNeighborsClassifier(9, weights="distance", algorithm="brute", metric="cosine")
    from sklearn.naive_bayes import ComplementNB
    return TfidfVectorizer(ngram_range=(1, {"unigrams": 1, "trigrams": 3}[method])), ComplementNB()


def main() -> None:
    method, train, test = sys.argv[1:]
    vectorizer, model = recipe(method)
    texts, classes = read(train)
    model.fit(vectorizer.fit_transform(texts), classes)
    texts, classes = read(test)
    print(model.score(vectorizer.transform(texts), classes))


if __name__ == "__main__":
    main()
