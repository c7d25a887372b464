"""What all comparisons share."""

from dataclasses import dataclass
from pathlib import Path

from timing import Cost, run

HERE = Path(__file__).resolve().parent
BUILT_PROGRAM = HERE.parent / "build/release/bin/perigist"


@dataclass(frozen=True)
class Bench:
    program: Path
    corpora: Path
    runs: int
    peer_python: Path

    def perigist(self, scratch: Path, *arguments: object) -> Cost:
        """Works on the archive in the scratch folder, and leaves its JSON there as "out"."""
        return run([self.program, *arguments, "--archive", scratch / "archive.sqlite", "--json"], scratch / "out")

    def helper(self, name: str) -> Path:
        """One of this folder's programs, from the same build."""
        return self.program.parent.parent / "benchmarks" / name


def megabytes_on_disk(path: Path) -> str:
    size = sum(file.stat().st_size for file in (path, *path.rglob("*")) if file.is_file())
    return f"{size / 2**20:.0f} MB on disk"
