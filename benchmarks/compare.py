#!/usr/bin/python3
"""Compares Perigist with its peers. docs/benchmarks.md describes the corpus folder."""

import argparse
import sys
from pathlib import Path

import analysing
import classifying
import importing
import sampling
import scaling
import varied
from bench import BUILT_PROGRAM, Bench

COMPARISONS = {
    comparison.__name__: comparison
    for comparison in (
        *(classifying.unigrams, classifying.trigrams, classifying.fasttext, classifying.best),
        *(classifying.knn, classifying.polls, classifying.correction),
        *(analysing.summaries, analysing.intents),
        *(importing.text, importing.office, importing.rescan, importing.mailbox),
        *(scaling.million, scaling.window, scaling.many_classes),
        *(sampling.sampled_digests, varied.other_inputs),
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the corpus folder")
    parser.add_argument("--only", nargs="+", choices=COMPARISONS, default=COMPARISONS, help="run these comparisons")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--program", type=Path, default=BUILT_PROGRAM)
    parser.add_argument("--peer-python", type=Path, default=sys.executable, help="one that has sumy and VADER")
    arguments = parser.parse_args()
    bench = Bench(arguments.program.resolve(), arguments.corpora.resolve(), arguments.runs, arguments.peer_python)
    for name in arguments.only:
        COMPARISONS[name](bench)


if __name__ == "__main__":
    main()
