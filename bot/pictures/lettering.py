"""Fitting names into a picture."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.pictures.canvas import Pen, Point
from bot.pictures.fonts import font
from engine.base import own_words


class Box(NamedTuple):
    centre: Point
    half: Point  # from the centre to the lower right corner

    @classmethod
    def between(cls, corner: Point, opposite: Point) -> "Box":
        return cls((corner + opposite) / 2, (opposite - corner) / 2)

    def nearest(self, point: Point) -> Point:
        """The point within it that is nearest to this one."""
        apart, x, y = point - self.centre, self.half.real, self.half.imag
        return self.centre + complex(max(-x, min(x, apart.real)), max(-y, min(y, apart.imag)))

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
    name = unicodedata.normalize("NFC", own_words.bare(name))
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
def broken(words: str, pen: Pen, room: float) -> Sequence[str]:
    """One line if it fits. Otherwise the two most even, parted at a space or after a hyphen."""
    breaks = [found.end() for found in re.finditer(r"(?<=\w)[ -](?=\S)", words)]
    if pen.width(words) <= room or not breaks:
        return (words,)
    return min(((words[:at].rstrip(), words[at:]) for at in breaks), key=lambda lines: max(map(pen.width, lines)))
