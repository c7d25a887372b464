"""How the cost of each job grows from 100,000 documents to a million."""

import itertools
import json
import sqlite3
import statistics
import tempfile
import zlib
from collections.abc import Callable
from pathlib import Path

from bench import Bench
from timing import Contender, Cost, compare, print_cost, run
from window import Browsed, time_window

SIZES = (100_000, 1_000_000)
DIGESTS: dict[str, list[str]] = {
    "everything": [],
    "a class": ["--class", "earn"],
    "five years": ["--from", "2010-02-11", "--to", "2015-02-10"],
    "a class in a year": ["--from", "2012", "--to", "2012", "--class", "acq"],
    "a month": ["--from", "2012-03", "--to", "2012-03"],
}


def write_first(bench: Bench, count: int, path: Path) -> None:
    with (bench.corpora / "large.jsonl").open(encoding="utf-8") as lines, path.open("w", encoding="utf-8") as out:
        out.writelines(itertools.islice(lines, count))


def at_both_sizes(title: str, homes: list[Path], job: Callable[[Path, int], Cost], runs: int) -> None:
    costs = [[job(home, number) for number in range(runs)] for home in homes]
    seconds = [statistics.median(cost.seconds for cost in measured) for measured in costs]
    print(f"{title:34} {seconds[0]:8.3f} s {seconds[1]:8.3f} s {seconds[1] / seconds[0]:5.1f} x", end="")
    print(f" {max(cost.megabytes for cost in costs[1]):6.0f} MB", flush=True)


def bare_counting(path: Path) -> Contender:
    """A million rows with an index, grouped by class."""
    with sqlite3.connect(path) as database:
        database.execute("CREATE TABLE documents(day, class)")
        rows = ((number * 7919 % 7305, zlib.crc32(b"%d" % number) % 20) for number in range(SIZES[1]))
        database.executemany("INSERT INTO documents VALUES (?, ?)", rows)
        database.execute("CREATE INDEX by_day ON documents(day, class)")
    query = "SELECT class, count(*) FROM documents WHERE day BETWEEN 0 AND 7305 GROUP BY class"
    return lambda scratch: run(["sqlite3", path, query], scratch / "out")


def million(bench: Bench) -> None:
    with tempfile.TemporaryDirectory() as name:
        homes = [Path(name) / str(size) for size in SIZES]
        for home, size in zip(homes, SIZES):
            home.mkdir()
            write_first(bench, size, home / "in.jsonl")
            bench.perigist(home, "train", bench.corpora / "classes/reuters/train.jsonl")

        def adding(home: Path, number: int) -> Cost:
            (home / f"{number}.txt").write_text(f"The harbour strike entered day {number}, shippers said.")
            return bench.perigist(home, "import", home / f"{number}.txt")

        def command(*arguments: object) -> Callable[[Path, int], Cost]:
            return lambda home, number: bench.perigist(home, *arguments)

        def correcting(home: Path, number: int) -> Cost:
            return bench.perigist(home, "correct", "--id", f"large-{number}", "--label", "ship")

        def digesting(arguments: list[str]) -> Contender:
            return lambda scratch: bench.perigist(homes[1], "digest", *arguments)

        print(f"{'':34} {SIZES[0]:10,} {SIZES[1]:10,}")
        at_both_sizes("Import", homes, lambda home, number: bench.perigist(home, "import", home / "in.jsonl"), 1)
        at_both_sizes("Digest of everything", homes, command("digest"), 5)
        at_both_sizes("Add one document", homes, adding, 5)
        counting = bare_counting(Path(name) / "bare.sqlite")
        for title, arguments in DIGESTS.items():
            compare(f"Digest of {title} in a million", digesting(arguments), "GROUP BY", counting, 5)
        time_window(bench, [Browsed(f"{size:,}", home) for home, size in zip(homes, SIZES)], 5)
        at_both_sizes("Correct one class", homes, correcting, 5)
        at_both_sizes("Reclassify", homes, command("reanalyse"), 1)


def window(bench: Bench) -> None:
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        write_first(bench, 200_000, home / "in.jsonl")
        bench.perigist(home, "train", bench.corpora / "classes/reuters/train.jsonl")
        bench.perigist(home, "import", home / "in.jsonl")
        jobs = (bench.corpora / "reuters-files", bench.corpora / "20news-folders/train")
        time_window(bench, [Browsed("200,000", home)], 1, *jobs)


def many_classes(bench: Bench) -> None:
    """A story's class is drawn from its title, so that the classes can be learned."""
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        with (bench.corpora / "large.jsonl").open(encoding="utf-8") as lines, (scratch / "in.jsonl").open("w") as out:
            for record in map(json.loads, itertools.islice(lines, 200_000)):
                print(json.dumps(record | {"labels": [f"c{zlib.crc32(record['title'].encode()) % 500}"]}), file=out)
        cost = bench.perigist(scratch, "train", scratch / "in.jsonl")
    print("Train on 200,000 examples in 500 classes")
    print_cost("Perigist", cost.seconds, cost.megabytes)
