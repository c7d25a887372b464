"""Times whole processes, side by side."""

import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

SOME_INPUTS_REFUSED = 3


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float
    note: str = ""

    def then(self, later: "Cost") -> "Cost":
        return Cost(self.seconds + later.seconds, max(self.megabytes, later.megabytes), later.note or self.note)

    def noting(self, note: str) -> "Cost":
        return Cost(self.seconds, self.megabytes, note)


# Does its work once in an empty scratch folder.
Contender = Callable[[Path], Cost]


def run(command: Sequence[object], output: Path) -> Cost:
    """The wall time and peak memory of one process. Its standard output goes to a file."""
    with output.open("wb") as out:
        start = time.perf_counter()
        # A child of Python would start with Python's own peak of memory.
        done = subprocess.run(["time", "--format=\\n%M", *map(str, command)], stdout=out, stderr=subprocess.PIPE)
        seconds = time.perf_counter() - start
    if done.returncode not in (0, SOME_INPUTS_REFUSED):
        raise SystemExit(f"{command[0]} failed: {done.stderr.decode(errors='replace')[-500:]}")
    return Cost(seconds, int(done.stderr.split()[-1]) / 1024)


def print_cost(name: str, seconds: float, megabytes: float, note: str = "") -> None:
    print(f"  {name:14} {seconds:8.3f} s {megabytes:6.0f} MB  {note}")


def compare(title: str, ours: Contender, peer_name: str, peer: Contender, runs: int) -> None:
    """Takes turns, so that a busy moment of the machine hits both, and prints the medians and their ratio."""
    costs: tuple[list[Cost], list[Cost]] = ([], [])
    for _ in range(runs):
        for contender, measured in zip((ours, peer), costs):
            os.sync()  # Neither pays for what the other left unwritten.
            with tempfile.TemporaryDirectory() as scratch:
                measured.append(contender(Path(scratch)))
    medians = [statistics.median(cost.seconds for cost in measured) for measured in costs]
    print(title)
    for name, seconds, measured in zip(("Perigist", peer_name), medians, costs):
        megabytes = max(cost.megabytes for cost in measured)
        print_cost(name, seconds, megabytes, measured[-1].note)
    print(f"  Perigist is {medians[1] / medians[0]:.1f} times as fast.", flush=True)


def print_row(title: str, cells: Sequence[str]) -> None:
    print(f"{title:40}", *(f"{cell:>13}" for cell in cells), flush=True)
