"""Which part of the world a map shows, and how large."""

import math
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from bot.pictures.canvas import Point
from bot.pictures.lettering import Box
from bot.pictures.outlines import HALF_WIDTH, centre
from engine.world.hexes import Hex

WIDTH, WIDE = 960, 1440  # A phone shows about a third of the first. The second is for worlds that must be zoomed.
TITLE = 76
_MARGIN = 1.45 + 1.6j
_SMALLEST = 11 + 7.5j
_FARTHEST = 120
_CLOSE = 17  # So many radii across, a phone still shows the names of realms well.


@dataclass(frozen=True)
class Frame:
    middle: Point
    radius: float  # of a hex, in pixels
    width: int
    height: int

    @classmethod
    def round(cls, places: Collection[Hex]) -> Self:
        middle, size = _extent(places)
        if max(size.real, size.imag) > _FARTHEST:  # Only a hand-made file puts provinces so far apart.
            return cls(centre(sorted(places)[len(places) // 2]), WIDE / _FARTHEST, WIDE, WIDE)
        across = max(size.real, size.imag / 1.15, _SMALLEST.real)
        width = WIDTH if across <= 1.4 * _CLOSE else WIDE
        down = max(size.imag, _SMALLEST.imag, across / 2)
        return cls(middle, width / across, width, round(down * width / across))

    @property
    def box(self) -> Box:
        return Box(self.at(self.middle), complex(self.width, self.height) / 2)

    def at(self, point: Point) -> Point:
        return (point - self.middle) * self.radius + complex(self.width / 2, TITLE + self.height / 2)

    def path(self, points: Iterable[Point]) -> list[Point]:
        origin = self.at(0)
        return [origin + point * self.radius for point in points]

    def shows(self, place: Hex) -> bool:
        """Whether all that stands in the hex is in sight."""
        return self.box.holds(Box(self.at(centre(place)), (0.6 + 0.6j) * self.radius))

    def hexes(self) -> Iterator[Hex]:
        """All that are even partly in sight."""
        reach = self.box.half / self.radius
        corner, opposite = self.middle - reach, self.middle + reach
        for row in range(math.floor(corner.imag / 1.5), math.ceil(opposite.imag / 1.5) + 1):
            first, last = ((x / HALF_WIDTH - row) / 2 for x in (corner.real, opposite.real))
            yield from ((column, row) for column in range(math.floor(first), math.ceil(last) + 1))


def is_close(places: Collection[Hex]) -> bool:
    """Whether a map of these can be read on a phone without zooming."""
    _, size = _extent(places)
    return max(size.real, size.imag / 1.15) <= _CLOSE


def _extent(places: Collection[Hex]) -> tuple[Point, Point]:
    points = [centre(place) for place in places] or [0j]
    corner, opposite = (complex(end(p.real for p in points), end(p.imag for p in points)) for end in (min, max))
    return (corner + opposite) / 2, opposite - corner + 2 * _MARGIN
