"""Whether a digest from a sample of the summaries is as good as one from all of them."""

import math
import re
import statistics
import tempfile
from collections import Counter
from pathlib import Path

from bench import Bench
from made_inputs import records_in
from timing import print_row, run

PERIOD_STORIES = 6000
PERIODS = 12
DISTINCTIVE_WORDS = 300


def words_of(text: str) -> set[str]:
    return set(re.findall(r"[a-z]{3,}", text.lower()))


def distinctive_words(inside: list[set[str]], outside: list[set[str]]) -> dict[str, float]:
    """Each weighs its part of the divergence of the period's stories from the others."""
    here, elsewhere = (Counter(word for story in stories for word in story) for stories in (inside, outside))
    weights = {
        word: count * math.log(count / len(inside) / ((elsewhere[word] + 1) / len(outside)))
        for word, count in here.items()
    }
    return dict(sorted(weights.items(), key=lambda pair: (-pair[1], pair[0]))[:DISTINCTIVE_WORDS])


def sampled_digests(bench: Bench) -> None:
    corpus = bench.corpora / "dated/reuters.jsonl"
    stories = sorted((record["date"][:10], record["text"]) for record in records_in(corpus) if record.get("date"))
    worded = [(day, words_of(text)) for day, text in stories]
    shares: list[list[float]] = []
    print_row("Weight of distinctive words, in %", ["Summaries", "Sample", "All", "Same keywords"])
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        bench.perigist(home, "import", corpus)
        for number in range(PERIODS):
            start = number * (len(stories) - PERIOD_STORIES) // (PERIODS - 1)
            first, last = stories[start][0], stories[start + PERIOD_STORIES - 1][0]
            weights = distinctive_words(
                [words for day, words in worded if first <= day <= last],
                [words for day, words in worded if not first <= day <= last],
            )
            run([bench.helper("sampled_digest"), home / "archive.sqlite", first, last], home / "out")
            sample, whole = (line.split("\t") for line in (home / "out").read_text().splitlines())
            held = [sum(weights.get(word, 0) for word in words_of(digest[1])) for digest in (sample, whole)]
            shares.append([100 * weight / sum(weights.values()) for weight in held])
            same = len(set(sample[2:]) & set(whole[2:]))
            print_row(f"{first} to {last}", [whole[0], *(f"{share:.1f}" for share in shares[-1]), str(same)])
    print_row("Mean", ["", *(f"{statistics.mean(column):.1f}" for column in zip(*shares))])
