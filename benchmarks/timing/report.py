"""Timing, and the rows of a benchmark's table."""

import sys
import time
from collections.abc import Callable, Iterable, Sequence
from statistics import median
from typing import NamedTuple

from results_page.markdown import table


class Row(NamedTuple):
    work: str
    ours: str
    peer: str
    ratio: str
    target: str = ""
    met: bool = True


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def typical(work: Callable[[], object], rounds: int = 5) -> float:
    return median(seconds(work) for _ in range(rounds))


def shown(duration: float) -> str:
    return f"{1000 * duration:.0f} ms" if duration < 1 else f"{duration:.2f} s"


def at_most(work: str, ours: float, peer: float, peer_name: str, most: float) -> Row:
    """A row for a time that may be at most so many times another."""
    ratio, target = (
        (f"{ours / peer:.1%}", f"{most:.0%}") if most < 1 else (f"{ours / peer:.2f}×", f"{most:g}×")
    )
    beside = f"{shown(peer)}, {peer_name}"
    return Row(work, shown(ours), beside, ratio, f"at most {target}", ours <= most * peer)


def as_table(rows: Iterable[Row]) -> str:
    return table(["Work", "SummLens", "Beside", "Ratio"], (list(row[:4]) for row in rows))


def report(rows: Sequence[Row]) -> int:
    """Print the table, and each missed target to standard error. Gives the exit status."""
    print(as_table(rows))
    missed = [row for row in rows if not row.met]
    for row in missed:
        print(f"Missed: {row.work} should be {row.target}.", file=sys.stderr)
    return 1 if missed else 0
