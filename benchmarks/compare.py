#!/usr/bin/python3
"""Compares Perigist with its peers. docs/benchmarks.md describes the corpus folder."""

import argparse
import json
import statistics
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from made_inputs import write_mailbox, write_office_files
from timing import Cost, compare, run

HERE = Path(__file__).resolve().parent


def megabytes_on_disk(path: Path) -> str:
    size = sum(file.stat().st_size for file in (path, *path.rglob("*")) if file.is_file())
    return f"{size / 2**20:.0f} MB on disk"


@dataclass(frozen=True)
class Bench:
    program: Path
    corpora: Path
    runs: int
    peer_python: Path

    def perigist(self, scratch: Path, *arguments: object) -> Cost:
        return run([self.program, *arguments, "--archive", scratch / "archive.sqlite", "--json"], scratch / "out")

    def classifying(self, title: str, method: str, peer_method: str) -> None:
        train, test = self.corpora / "20news-folders/train", self.corpora / "20news-folders/test"

        def ours(scratch: Path) -> Cost:
            cost = self.perigist(scratch, "train", train, "--method", method)
            cost = cost.then(self.perigist(scratch, "classify", test))
            with (scratch / "out").open(encoding="utf-8") as lines:
                answers = [json.loads(line) for line in lines]
            right = (test / answer["classes"][0]["name"] == Path(answer["id"]).parent for answer in answers)
            return cost.noting(f"{100 * statistics.fmean(right):.1f} % right")

        def peer(scratch: Path) -> Cost:
            cost = run([sys.executable, HERE / "sklearn_peer.py", peer_method, train, test], scratch / "out")
            return cost.noting(f"{100 * float((scratch / 'out').read_text()):.1f} % right")

        compare(title, ours, "scikit-learn", peer, self.runs)

    def bayes(self) -> None:
        self.classifying("20 Newsgroups: bayes, and ComplementNB on 1- to 3-grams", "bayes", "bayes")

    def best(self) -> None:
        self.classifying("20 Newsgroups: best, and LinearSVC on 1- and 2-grams", "best", "svm")

    def correction(self) -> None:
        post = min((self.corpora / "20news-folders/test").rglob("*.txt"))

        def training(scratch: Path) -> Cost:
            return self.perigist(scratch, "train", self.corpora / "20news-folders/train")

        def correcting(scratch: Path) -> Cost:
            training(scratch)
            self.perigist(scratch, "import", post)
            cost = self.perigist(scratch, "correct", "--id", post, "--label", "sci/space")
            return cost.noting(f"and {self.perigist(scratch, 'reanalyse').seconds:.2f} s to fit the grades again")

        compare("Learn one correction to 20 Newsgroups", correcting, "training", training, self.runs)

    def against_text_peer(self, title: str, command: str, peer_name: str, records: Path) -> None:
        def peer(scratch: Path) -> Cost:
            return run([self.peer_python, HERE / "text_peers.py", peer_name, records], scratch / "out")

        compare(title, lambda scratch: self.perigist(scratch, command, records), peer_name, peer, self.runs)

    def summaries(self) -> None:
        for name in ("cnn", "scisummnet"):
            self.against_text_peer(f"Summarize {name}", "summarize", "sumy", self.corpora / f"summaries/{name}.jsonl")

    def intents(self) -> None:
        with tempfile.TemporaryDirectory() as name:
            posts = Path(name) / "posts.jsonl"
            posts.write_bytes(b"".join(path.read_bytes() for path in sorted(self.corpora.glob("intents/*.jsonl"))))
            self.against_text_peer("Detect intents in reviews and posts", "intents", "vader", posts)

    def importing(self, title: str, files: Path) -> None:
        def ours(scratch: Path) -> Cost:
            self.perigist(scratch, "train", self.corpora / "classes/reuters/train.jsonl")  # So that it classifies too.
            return self.perigist(scratch, "import", files).noting(megabytes_on_disk(scratch / "archive.sqlite"))

        def peer(scratch: Path) -> Cost:
            (scratch / "recoll.conf").write_text(f'topdirs = "{files}"\nloglevel = 1\nnoaspell = 1\n')
            cost = run(["recollindex", "-c", scratch], scratch / "out")
            return cost.noting(megabytes_on_disk(scratch / "xapiandb"))

        compare(title, ours, "recollindex", peer, self.runs)

    def text_files(self) -> None:
        self.importing("Import the Reuters stories as text files", self.corpora / "reuters-files")

    def office_files(self) -> None:
        folder = self.corpora / "office-files"
        if not folder.exists():
            write_office_files(self.corpora / "dated/speeches.jsonl", folder)
        self.importing("Import PDF, DOCX and ODT files", folder)

    def rescan(self) -> None:
        files = self.corpora / "reuters-files"

        def first(scratch: Path) -> Cost:
            return self.perigist(scratch, "import", files)

        def again(scratch: Path) -> Cost:
            first(scratch)
            return self.perigist(scratch, "rescan", files)

        compare("Rescan the Reuters stories with nothing changed", again, "first import", first, self.runs)

    def mailbox(self) -> None:
        with tempfile.TemporaryDirectory() as name:
            scratch = Path(name)
            mails = write_mailbox(self.corpora / "dated/reuters.jsonl", scratch / "large.mbox", 2**30)
            cost = self.perigist(scratch, "import", scratch / "large.mbox")
        print(f"Import a mailbox of 1 GB with {mails:,} mails")
        print(f"  Perigist {cost.seconds:13.2f} s {cost.megabytes:6.0f} MB")


def main() -> None:
    comparisons = {
        "bayes": Bench.bayes,
        "best": Bench.best,
        "correction": Bench.correction,
        "summaries": Bench.summaries,
        "intents": Bench.intents,
        "text": Bench.text_files,
        "office": Bench.office_files,
        "rescan": Bench.rescan,
        "mailbox": Bench.mailbox,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the corpus folder")
    parser.add_argument("--only", choices=comparisons, help="run one comparison")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--program", type=Path, default=HERE.parent / "build/release/bin/perigist")
    parser.add_argument("--peer-python", type=Path, default=sys.executable, help="one that has sumy and VADER")
    arguments = parser.parse_args()
    bench = Bench(arguments.program.resolve(), arguments.corpora.resolve(), arguments.runs, arguments.peer_python)
    for name, comparison in comparisons.items():
        if arguments.only in (None, name):
            comparison(bench)


if __name__ == "__main__":
    main()
