"""What each area's `measure()` yields, and the stopwatch they share."""

import statistics
import time
from typing import NamedTuple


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


def median(work, times=9):
    return statistics.median(timings(work, times))


def slow_end(taken):
    """The 95th percentile."""
    return statistics.quantiles(taken, n=20, method="inclusive")[-1]
