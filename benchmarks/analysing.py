"""Summaries and intents, against sumy and VADER."""

import random
import tempfile
from pathlib import Path

from bench import HERE, Bench
from timing import Contender, Cost, compare, run


def against_text_peer(bench: Bench, title: str, command: str, peer_name: str, records: Path) -> None:
    def peer(scratch: Path) -> Cost:
        return run([bench.peer_python, HERE / "text_peers.py", peer_name, records], scratch / "out")

    compare(title, lambda scratch: bench.perigist(scratch, command, records), peer_name, peer, bench.runs)


def summaries(bench: Bench) -> None:
    for name in ("cnn", "scisummnet"):
        against_text_peer(bench, f"Summarize {name}", "summarize", "sumy", bench.corpora / f"summaries/{name}.jsonl")


def intents(bench: Bench) -> None:
    with tempfile.TemporaryDirectory() as name:
        kept = Path(name)
        posts = kept / "posts.jsonl"
        posts.write_bytes(b"".join(path.read_bytes() for path in sorted(bench.corpora.glob("intents/*.jsonl"))))
        against_text_peer(bench, "Detect intents in reviews and posts", "intents", "vader", posts)

        def detecting(method: str, home: Path | None = None) -> Contender:
            return lambda scratch: bench.perigist(home or scratch, "intents", posts, "--method", method)

        usual = detecting("dictionary")
        compare("The same with patterns", detecting("patterns"), "dictionary", usual, bench.runs)
        bench.perigist(kept, "import", HERE.parent / "README.md")
        bench.perigist(kept, "detectors", "--train", bench.corpora / "intents/review_sentences.jsonl")
        compare("The same with svm", detecting("svm", kept), "dictionary", usual, bench.runs)
        words = sorted({word for word in posts.read_text().split() if word.isascii() and word.isalpha()})
        chance = random.Random(1)
        entries = (" ".join(chance.sample(words, 2)) for _ in range(20_000))
        (kept / "entries.txt").write_text("\n".join(["[complain]", *entries]))
        bench.perigist(kept, "words", "intents", "--set", kept / "entries.txt")
        compare("The same with 20,000 more entries", detecting("dictionary", kept), "dictionary", usual, bench.runs)
