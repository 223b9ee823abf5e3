"""Chooses among phrasings, so that the chronicle does not repeat itself."""

from collections.abc import Iterable, Sequence

from bot.model.passage import Passage
from engine.base.dice import Dice

FRESH_AFTER = 4  # seasons
_NEVER = (-FRESH_AFTER - 1, 0)


class Phrasebook:
    def __init__(self, earlier: Iterable[Passage], season: int) -> None:
        self._season = season
        self._last_used = {key: (p.date.seasons, n) for p in earlier for n, key in enumerate(p.phrasings)}
        self._taken = 0

    def has_fresh(self, name: str, phrasings: Sequence[str]) -> bool:
        last = (self._last_used.get(f"{name}.{number}", _NEVER)[0] for number in range(len(phrasings)))
        return any(self._season - season >= FRESH_AFTER for season in last)

    def take(self, name: str, phrasings: Sequence[str], *lot: object) -> tuple[str, str]:
        """The key and the words of the one that has gone unused for longest. `lot` decides among the unused."""
        keyed = Dice(self._season, name, *lot).shuffled((f"{name}.{n}", words) for n, words in enumerate(phrasings))
        key, words = min(keyed, key=lambda entry: self._last_used.get(entry[0], _NEVER))
        self._last_used[key], self._taken = (self._season, self._taken), self._taken + 1
        return key, words
