"""Chooses among a fact's phrasings, so that the chronicle does not repeat itself."""

from collections.abc import Iterable

from bot.chronicle import telling
from bot.model.passage import Passage
from engine.base.dice import Dice
from engine.state.events import Event, Narrative

FRESH_AFTER = 8  # seasons
_NEVER = (-FRESH_AFTER - 1, 0)


def _has_own_words(event: Event) -> bool:
    return isinstance(event.fact, Narrative) and bool(event.fact.told)


class Phrasebook:
    def __init__(self, earlier: Iterable[Passage], season: int) -> None:
        self._season = season
        self._last_used = {key: (p.date.seasons, n) for p in earlier for n, key in enumerate(p.phrasings)}
        self.used: list[str] = []

    def has_fresh(self, event: Event) -> bool:
        return _has_own_words(event) or self._season - self._stalest(event)[0][0] >= FRESH_AFTER

    def say(self, event: Event) -> str:
        """The event in the phrasing that has gone unused for longest, or in the words that the rules or the GM gave."""
        _, key, phrasing = self._stalest(event)
        if not _has_own_words(event):
            self._last_used[key] = (self._season, len(self.used))
            self.used.append(key)
        return telling.render(phrasing, event)

    def _stalest(self, event: Event) -> tuple[tuple[int, int], str, str]:
        phrasings = enumerate(telling.tellings()[event.kind].chronicle)
        keyed = Dice(event.date, event.kind, event.about).shuffled((f"{event.kind}.{n}", p) for n, p in phrasings)
        return min(((self._last_used.get(key, _NEVER), key, p) for key, p in keyed), key=lambda entry: entry[0])
