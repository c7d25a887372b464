"""Times the window's pages, through window_benchmark."""

import statistics
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from bench import Bench
from timing import print_row, run


@dataclass(frozen=True)
class Browsed:
    """An archive in its scratch folder, with two words to search it for."""

    name: str
    home: Path
    rare_word: str = "ecuador"
    common_word: str = "oil"


def time_window(bench: Bench, archives: list[Browsed], runs: int, *jobs: Path) -> None:
    """Prints a column for each archive: the median time of each step, and the longest stall of the window's thread."""
    program = bench.helper("window_benchmark")
    steps: dict[str, dict[str, list[tuple[int, int]]]] = defaultdict(lambda: defaultdict(list))
    for _ in range(runs):
        for archive in archives:
            settings = ["QT_QPA_PLATFORM=offscreen", f"XDG_CONFIG_HOME={archive.home}"]
            arguments = [archive.home / "archive.sqlite", archive.rare_word, archive.common_word, *jobs]
            run(["env", *settings, program, *arguments], archive.home / "out")
            for line in (archive.home / "out").read_text().splitlines():
                title, time, stall = line.split("\t")
                steps[title][archive.name].append((int(time), int(stall)))
            bench.perigist(archive.home, "correct", "--undo")  # So that the next run has that summary to approve.

    def cell(measured: list[tuple[int, int]]) -> str:
        times, stalls = zip(*measured)
        return f"{statistics.median(times):.0f} ({max(stalls)})"

    print_row("The window: ms (longest stall)", [archive.name for archive in archives])
    for title, columns in steps.items():
        print_row(title, [cell(columns[archive.name]) for archive in archives])
