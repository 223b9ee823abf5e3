"""Fitting names into a picture."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.pictures.canvas import Pen, Point
from bot.pictures.fonts import font


class Box(NamedTuple):
    centre: Point
    half: Point  # from the centre to the lower right corner

    def overlap(self, other: "Box") -> float:
        apart, reach = self.centre - other.centre, self.half + other.half
        across, down = reach.real - abs(apart.real), reach.imag - abs(apart.imag)
        if across <= 0 or down <= 0:
            return 0
        return min(across, 2 * self.half.real, 2 * other.half.real) * min(down, 2 * self.half.imag, 2 * other.half.imag)

    def holds(self, other: "Box") -> bool:
        apart, room = self.centre - other.centre, self.half - other.half
        return abs(apart.real) <= room.real and abs(apart.imag) <= room.imag


def legible(name: str, otherwise: str = "") -> str:
    """The name without the emoji that the typeface lacks, or `otherwise` if it lacks any of the letters."""
    name = unicodedata.normalize("NFC", name)
    if any(letter.isalpha() and not _can_write(letter) for letter in name):
        return otherwise
    return " ".join("".join(filter(_can_write, name)).split()) or otherwise


@lru_cache(maxsize=4096)
def _can_write(letter: str) -> bool:
    # Pillow cannot reorder right-to-left scripts by itself, and would write them backward.
    if unicodedata.bidirectional(letter) in ("R", "AL"):
        return False
    return bytes(font(12).getmask(letter)) != bytes(font(12).getmask("\U0010ffff"))


def shrunk(pen: Pen, words: str, room: float, smallest: int) -> Pen:
    """The pen made small enough for the words to fit, but no smaller than `smallest`."""
    fitting = int(pen.size * room / (pen.width(words) or 1))
    return pen._replace(size=min(pen.size, max(smallest, fitting)))


def cut(words: str, pen: Pen, room: float) -> str:
    if pen.width(words) <= room:
        return words
    while words and pen.width(words + "…") > room:
        words = words[:-1].rstrip()
    return words + "…"


@lru_cache(maxsize=4096)
def wrapped(words: str, pen: Pen, room: float) -> Sequence[str]:
    """One line or two, of which only the last is cut short."""
    each = words.split()
    if len(each) < 2 or not pen.width(" ".join(each)) > room >= pen.width(each[0]):
        return (cut(" ".join(each), pen, room),)
    fitting = max(count for count in range(1, len(each)) if pen.width(" ".join(each[:count])) <= room)
    return " ".join(each[:fitting]), cut(" ".join(each[fitting:]), pen, room)
