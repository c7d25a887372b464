"""Polls the ten best FTS5 hits for all words of a text joined by OR, weighted by score, and prints the accuracy."""

import json
import re
import sqlite3
import sys
from collections import defaultdict


def read(path: str) -> list[tuple[str, str]]:
    with open(path, encoding="utf-8") as lines:
        return [(record["text"], record["labels"][0]) for record in map(json.loads, lines)]


def main() -> None:
    train, test = map(read, sys.argv[1:])
    database = sqlite3.connect(":memory:")
    database.execute("CREATE VIRTUAL TABLE examples USING fts5(text, label UNINDEXED)")
    database.executemany("INSERT INTO examples VALUES (?, ?)", train)
    right = 0
    for text, truth in test:
        query = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", text))
        poll: dict[str, float] = defaultdict(float)
        for label, rank in database.execute("SELECT label, rank FROM examples(?) ORDER BY rank LIMIT 10", [query]):
            poll[label] -= rank
        right += max(poll, key=poll.__getitem__, default="") == truth
    print(right / len(test))


if __name__ == "__main__":
    main()
