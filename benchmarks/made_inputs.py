"""Writes corpus texts out in the formats that no corpus comes in."""

import datetime
import email.utils
import itertools
import json
import random
import subprocess
import tempfile
from pathlib import Path
from typing import Any

OFFICE_FORMATS = ("pdf", "docx", "odt")
FILES_PER_FORMAT = 100


def records_in(path: Path) -> list[Any]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def write_office_files(corpus: Path, folder: Path) -> None:
    """Has LibreOffice convert a different sample of the texts into each format."""
    chosen = iter(random.Random(1).sample(records_in(corpus), FILES_PER_FORMAT * len(OFFICE_FORMATS)))
    for extension in OFFICE_FORMATS:
        with tempfile.TemporaryDirectory() as scratch:
            for record in itertools.islice(chosen, FILES_PER_FORMAT):
                (Path(scratch) / f"{record['id']}.txt").write_text(record["text"], encoding="utf-8-sig")
            texts = map(str, Path(scratch).iterdir())
            command = ["soffice", "--headless", "--convert-to", extension, "--outdir", str(folder), *texts]
            subprocess.run(command, check=True, capture_output=True)


def office_files(corpora: Path) -> Path:
    """Their folder is kept among the corpora, as it takes minutes to make."""
    folder = corpora / "office-files"
    if not folder.exists():
        write_office_files(corpora / "dated/speeches.jsonl", folder)
    return folder


def write_mailbox(corpus: Path, path: Path, size: int) -> int:
    """Each mail has a few stories and quotes another. Returns the number of mails."""
    stories = [record["text"] for record in records_in(corpus) if record["text"]]
    rng = random.Random(1)
    start = datetime.datetime(2015, 1, 1, tzinfo=datetime.timezone.utc)
    mails = 0
    with path.open("w", encoding="utf-8") as out:
        while out.tell() < size:
            mails += 1
            quoted, *own = rng.sample(stories, 5)
            sent = start + datetime.timedelta(minutes=10 * mails)
            body = "\n\n".join(own).replace("\nFrom ", "\n>From ") + "\n\n> " + quoted.replace("\n", "\n> ")
            out.write(
                f"From desk@example.org {sent.ctime()}\nFrom: desk{mails % 50}@example.org\nTo: all@example.org\n"
                f"Date: {email.utils.format_datetime(sent)}\nMessage-ID: <{mails}@example.org>\n"
                f"Subject: Bulletin {mails}\nContent-Type: text/plain; charset=utf-8\n\n{body}\n\n"
            )
    return mails


def write_dated_files(paragraphs: list[str], folder: Path, count: int, length: int) -> None:
    """Each file has `length` random paragraphs, and a day from 2015 to 2017 in its name."""
    rng = random.Random(1)
    for number in range(count):
        day = datetime.date(2015, 1, 1) + datetime.timedelta(days=rng.randrange(3 * 365))
        (folder / f"{day} {number}.txt").write_text("\n\n".join(rng.sample(paragraphs, length)), encoding="utf-8")


def write_long_text(corpus: Path, path: Path, size: int) -> None:
    texts = itertools.cycle(record["text"] for record in records_in(corpus))
    with path.open("w", encoding="utf-8") as out:
        while out.tell() < size:
            out.write(next(texts) + "\n\n")
