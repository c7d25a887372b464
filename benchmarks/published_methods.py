#!/usr/bin/python3
"""Repeats the experiments of the papers, and prints the table of docs/published-methods.md."""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from bench import BUILT_PROGRAM

WEIGHTINGS = ["idf", "gr", "cw", "tm2", "rf", "trr", "ntw"]
METHODS = [
    *("bayes", "best", "bayes-plain"),
    *(f"knn:weighting={name},k=5" for name in WEIGHTINGS),
    *("knn:k=5,share=0.5", "vote", "vote:weights=fitted", "vote:size=3"),
    *("rules", "rules:size=3", "rules:scheme=held-out"),
    *("rocchio", "svm", "relevance", "relevance:clusters=60", "genetic", "coevolution", "two-stage"),
    *("poll-majority", "poll-weighted", "poll-unbiased"),
]


def compared(program: Path, corpus: Path, splits: int | None, garbage: str) -> Any:
    """On random splits of the training set, or without them on the test set."""
    with tempfile.TemporaryDirectory() as scratch:
        common = ["--archive", f"{scratch}/archive.sqlite", "--json", "--garbage", garbage]
        subprocess.run([program, "train", corpus / "train.jsonl", *common], check=True, capture_output=True)
        data = ["--splits", str(splits)] if splits else [str(corpus / "test.jsonl")]
        return json.loads(subprocess.check_output([program, "evaluate", *data, *common, "--compare", *METHODS]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the corpus folder")
    parser.add_argument("--program", type=Path, default=BUILT_PROGRAM)
    parser.add_argument("--json", type=Path, help="a file for the whole results, with times and p-values")
    arguments = parser.parse_args()
    runs = {"banking77": (20, ""), "masakhanews-fra": (None, ""), "20news": (None, ""), "clinc150": (None, "oos")}
    folder = arguments.corpora / "classes"
    reports = {name: compared(arguments.program, folder / name, *run) for name, run in runs.items()}
    if arguments.json:
        arguments.json.write_text(json.dumps(reports))
    print("| Method |", " | ".join(reports), "|\n|" + "---|" * (len(reports) + 1))
    for row, method in enumerate(METHODS):
        scores = (f"{100 * report['methods'][row]['macro_f']:.1f}" for report in reports.values())
        print(f"| `{method}` |", " | ".join(scores), "|")


if __name__ == "__main__":
    main()
