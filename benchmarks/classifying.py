"""Training and classifying, against scikit-learn, fastText and FTS5."""

import re
import statistics
import sys
import tempfile
from pathlib import Path
from typing import Any

from bench import HERE, Bench
from made_inputs import records_in
from timing import Contender, Cost, compare, run


def training_and_classifying(bench: Bench, corpus: str, method: str) -> Contender:
    folder = bench.corpora / "classes" / corpus

    def ours(scratch: Path) -> Cost:
        cost = bench.perigist(scratch, "train", folder / "train.jsonl", "--method", method)
        cost = cost.then(bench.perigist(scratch, "classify", folder / "test.jsonl"))
        pairs = zip(records_in(scratch / "out"), records_in(folder / "test.jsonl"))
        right = ("classes" in answer and answer["classes"][0]["name"] in record["labels"] for answer, record in pairs)
        return cost.noting(f"{100 * statistics.fmean(right):.1f} % right")

    return ours


def against_script(bench: Bench, corpus: str, method: str, peer_name: str, *script: str) -> None:
    def peer(scratch: Path) -> Cost:
        files = [bench.corpora / "classes" / corpus / name for name in ("train.jsonl", "test.jsonl")]
        cost = run([sys.executable, HERE / script[0], *script[1:], *files], scratch / "out")
        return cost.noting(f"{100 * float((scratch / 'out').read_text()):.1f} % right")

    ours = training_and_classifying(bench, corpus, method)
    compare(f"Train and classify {corpus} with {method}", ours, peer_name, peer, bench.runs)


def unigrams(bench: Bench) -> None:
    against_script(bench, "20news", "bayes", "NB, unigrams", "sklearn_peer.py", "unigrams")


def trigrams(bench: Bench) -> None:
    against_script(bench, "20news", "bayes", "NB, 1-3-grams", "sklearn_peer.py", "trigrams")


def best(bench: Bench) -> None:
    against_script(bench, "20news", "best", "LinearSVC", "sklearn_peer.py", "svm")


def knn(bench: Bench) -> None:
    for corpus in ("banking77", "20news"):
        against_script(bench, corpus, "knn", "brute-force", "sklearn_peer.py", "knn")


def polls(bench: Bench) -> None:
    against_script(bench, "banking77", "poll-weighted", "FTS5", "fts5_peer.py")


def write_for_fasttext(records: list[Any], path: Path) -> None:
    """Split into words and in lower case, which is not timed."""
    with path.open("w", encoding="utf-8") as out:
        for record in records:
            words = re.findall(r"\w+", f"{record.get('title', '')} {record['text']}".lower())
            print(f"__label__{record['labels'][0]}", *words, file=out)


def fasttext(bench: Bench) -> None:
    folder = bench.corpora / "classes/20news"
    with tempfile.TemporaryDirectory() as name:
        kept = Path(name)
        short = {"labels": ["sci/space"], "text": "The shuttle launch was put off until the weather improves."}
        (kept / "short.txt").write_text(str(short["text"]))
        write_for_fasttext([short], kept / "short")
        for part in ("train", "test"):
            write_for_fasttext(records_in(folder / f"{part}.jsonl"), kept / part)

        def testing(scratch: Path) -> Cost:
            cost = run(["fasttext", "test", kept / "model.bin", kept / "test"], scratch / "out")
            return cost.noting(f"{100 * float((scratch / 'out').read_text().split()[3]):.1f} % right")

        def both(scratch: Path) -> Cost:
            settings = ["-epoch", 25, "-lr", 1, "-thread", 2, "-verbose", 0]
            command = ["fasttext", "supervised", "-input", kept / "train", "-output", kept / "model", *settings]
            return run(command, scratch / "out").then(testing(scratch))

        def predicting(scratch: Path) -> Cost:
            return run(["fasttext", "predict", kept / "model.bin", kept / "short"], scratch / "out")

        def classifying(path: Path) -> Contender:
            return lambda scratch: bench.perigist(kept, "classify", path)

        ours = training_and_classifying(bench, "20news", "bayes")
        compare("Train and classify 20news", ours, "fastText", both, bench.runs)
        bench.perigist(kept, "train", folder / "train.jsonl")
        compare("Classify 20news", classifying(folder / "test.jsonl"), "fastText", testing, 3 * bench.runs)
        compare("Classify one sentence", classifying(kept / "short.txt"), "fastText", predicting, 3 * bench.runs)


def correction(bench: Bench) -> None:
    post = min((bench.corpora / "20news-folders/test").rglob("*.txt"))

    def training(scratch: Path) -> Cost:
        return bench.perigist(scratch, "train", bench.corpora / "20news-folders/train")

    def correcting(scratch: Path) -> Cost:
        training(scratch)
        bench.perigist(scratch, "import", post)
        cost = bench.perigist(scratch, "correct", "--id", post, "--label", "sci/space")
        return cost.noting(f"and {bench.perigist(scratch, 'reanalyse').seconds:.2f} s to fit the grades again")

    compare("Learn one correction to 20news", correcting, "training", training, bench.runs)
