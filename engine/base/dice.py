"""Keyed dice: the same key always rolls the same numbers, and no other key's rolls can shift them."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

_BLANK = blake2b(digest_size=8)
_as_number = int.from_bytes


class Dice:
    __slots__ = ("_key", "_thrown")

    def __init__(self, *key: object) -> None:
        self._key = "|".join(map(str, key)).encode()
        self._thrown = 0

    def d(self, sides: int) -> int:
        self._thrown += 1
        if sides == 1:
            return 1
        throw = _BLANK.copy()
        throw.update(b"%b#%d" % (self._key, self._thrown))
        return _as_number(throw.digest()) % sides + 1

    def roll(self, count: int, sides: int) -> int:
        return sum(self.d(sides) for _ in range(count))

    def chance(self, percent: int) -> bool:
        return self.d(100) <= percent

    def pick(self, options: Sequence[T]) -> T:
        return options[self.d(len(options)) - 1]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        left, d = list(items), self.d
        return [left.pop(d(size) - 1) for size in range(len(left), 0, -1)]
