"""Timing two things fairly, and saying how the result stands to its target."""

import statistics
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

Trial = Callable[[], Awaitable[float]]  # Does the thing once, and returns the seconds that count.


@dataclass
class Row:
    measure: str
    figures: str
    result: float
    most: float | None = None
    unit: str = "×"

    def __str__(self) -> str:
        result = f"{self.result:.2f}×" if self.unit == "×" else f"{self.result:,.0f}{self.unit}"
        if self.most is None:
            return f"| {self.measure} | {self.figures} | {result} | | |"
        verdict = "Met" if self.result <= self.most else f"**Missed** by {max(0.01, self.result / self.most - 1):.0%}"
        return f"| {self.measure} | {self.figures} | {result} | {self.most:,g}{self.unit} | {verdict} |"


async def timed(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    await work
    return time.perf_counter() - began


async def compared(measure: str, one: Trial, other: Trial, most: float | None, times: int = 30) -> Row:
    """The ratio of two medians. The two take turns, so whatever else the machine does falls on both."""
    pairs = [(await one(), await other()) for _ in range(times + 2)][2:]  # The first warm the caches.
    ours, theirs = (statistics.median(seconds) for seconds in zip(*pairs, strict=True))
    return Row(measure, f"{ours * 1000:.1f} ms against {theirs * 1000:.1f} ms", ours / theirs, most)
