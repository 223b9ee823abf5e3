"""Keeps one user, or one server, from taking the bot's time from everyone else."""

import math
import time
from collections.abc import Callable

from bot.text.markup import count
from engine.base.refusal import Refusal


class Throttle:
    """Admits `burst` uses at once, and after that one every `gap` seconds."""

    def __init__(self, burst: int, gap: float, what: str, stopwatch: Callable[[], float] = time.perf_counter) -> None:
        self._burst, self._gap, self._what, self._stopwatch = burst, gap, what, stopwatch
        self._rested_at: dict[int, float] = {}  # The least recently admitted come first.

    def admit(self, key: int) -> None:
        now = self._stopwatch()
        rested_at = max(self._rested_at.get(key, now), now) + self._gap
        if (wait := rested_at - now - self._burst * self._gap) > 1e-6:
            raise Refusal(f"That is too many {self._what} at once. Try again in {count(math.ceil(wait), 'second')}.")
        self._rested_at.pop(key, None)
        self._rested_at[key] = rested_at
        while self._rested_at[oldest := next(iter(self._rested_at))] < now:
            del self._rested_at[oldest]
