"""Importing, against Recoll."""

import tempfile
from pathlib import Path

from bench import Bench, megabytes_on_disk
from made_inputs import office_files, write_mailbox
from timing import Cost, compare, print_cost, run


def against_recoll(bench: Bench, title: str, files: Path) -> None:
    def ours(scratch: Path) -> Cost:
        bench.perigist(scratch, "train", bench.corpora / "classes/reuters/train.jsonl")  # So that it classifies too.
        return bench.perigist(scratch, "import", files).noting(megabytes_on_disk(scratch / "archive.sqlite"))

    def peer(scratch: Path) -> Cost:
        (scratch / "recoll.conf").write_text(f'topdirs = "{files}"\nloglevel = 1\nnoaspell = 1\n')
        cost = run(["recollindex", "-c", scratch], scratch / "out")
        return cost.noting(megabytes_on_disk(scratch / "xapiandb"))

    compare(title, ours, "recollindex", peer, bench.runs)


def text(bench: Bench) -> None:
    against_recoll(bench, "Import the Reuters stories as text files", bench.corpora / "reuters-files")


def office(bench: Bench) -> None:
    against_recoll(bench, "Import PDF, DOCX and ODT files", office_files(bench.corpora))


def rescan(bench: Bench) -> None:
    files = bench.corpora / "reuters-files"

    def first(scratch: Path) -> Cost:
        return bench.perigist(scratch, "import", files)

    def again(scratch: Path) -> Cost:
        first(scratch)
        return bench.perigist(scratch, "rescan", files)

    compare("Rescan the Reuters stories with nothing changed", again, "first import", first, bench.runs)


def mailbox(bench: Bench) -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        mails = write_mailbox(bench.corpora / "dated/reuters.jsonl", scratch / "large.mbox", 2**30)
        cost = bench.perigist(scratch, "import", scratch / "large.mbox")
    print(f"Import a mailbox of 1 GB with {mails:,} mails")
    print_cost("Perigist", cost.seconds, cost.megabytes)
