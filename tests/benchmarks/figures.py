"""What each area's `measure()` yields, and the stopwatch they share."""

import statistics
import time
from typing import NamedTuple

from PySide6.QtWidgets import QApplication

FRAME_MS = 16


class Figure(NamedTuple):
    work: str
    value: float
    budget: float | None = None
    unit: str = "ms"


def timings(work, times=9):
    """Milliseconds for each of several calls."""
    taken = []
    for _ in range(times):
        start = time.perf_counter()
        work()
        taken.append((time.perf_counter() - start) * 1000)
    return taken


def repainted(act, *arguments):
    """Milliseconds from an act to the end of the painting that it causes."""
    start = time.perf_counter()
    act(*arguments)
    # Layouts run in the first round of events, and the painting that they ask for in the second.
    QApplication.sendPostedEvents()
    QApplication.sendPostedEvents()
    return (time.perf_counter() - start) * 1000


def median(work, times=9):
    return statistics.median(timings(work, times))


def slow_end(taken):
    """The 95th percentile."""
    return statistics.quantiles(taken, n=20, method="inclusive")[-1]
