"""Which part of the world a map shows, and how large."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from bot.pictures.canvas import Point
from bot.pictures.lettering import Box
from engine.state.geography import SPACING, Position

RADIUS = SPACING / math.sqrt(3)  # from the middle of an ordinary province to its corner
WIDTH, WIDE = 960, 1440  # A phone shows about a third of the first. The second is for worlds that must be zoomed.
TITLE = 76
_MARGIN = 0.58 + 0.6j
_SMALLEST = 11 + 7.5j
_FARTHEST = 240
_CLOSE = 17  # So many radii across, a phone still shows the names of provinces.


def in_radii(position: Position) -> Point:
    return complex(*position) / RADIUS


@dataclass(frozen=True)
class Frame:
    middle: Point
    radius: float  # in pixels
    width: int
    height: int

    @classmethod
    def round(cls, boxes: Iterable[Box]) -> Self:
        boxes = sorted(boxes, key=lambda box: (box.centre.real, box.centre.imag)) or [Box(0, 0)]
        corners = [box.centre + side * (box.half + _MARGIN) for box in boxes for side in (-1, 1)]
        whole = Box.between(
            *(complex(end(p.real for p in corners), end(p.imag for p in corners)) for end in (min, max))
        )
        size = 2 * whole.half
        if max(size.real, size.imag) > _FARTHEST:  # Only a hand-made file puts provinces so far apart.
            return cls(boxes[len(boxes) // 2].centre, WIDE / _FARTHEST, WIDE, WIDE)
        across = max(size.real, size.imag / 1.15, _SMALLEST.real)
        width = WIDTH if across <= 1.15 * _CLOSE else WIDE
        down = max(size.imag, _SMALLEST.imag, across / 2)
        return cls(whole.centre, width / across, width, round(down * width / across))

    @property
    def is_close(self) -> bool:
        """Whether it can be read on a phone without zooming."""
        return self.width / self.radius <= _CLOSE

    @property
    def box(self) -> Box:
        return Box(self.at(self.middle), complex(self.width, self.height) / 2)

    def at(self, point: Point) -> Point:
        return (point - self.middle) * self.radius + complex(self.width / 2, TITLE + self.height / 2)

    def under(self, box: Box) -> Box:
        """The land that a box of the picture covers."""
        return Box((box.centre - self.at(0)) / self.radius, box.half / self.radius)

    def path(self, points: Iterable[Point]) -> list[Point]:
        origin = self.at(0)
        return [origin + point * self.radius for point in points]

    def shows(self, middle: Point) -> bool:
        """Whether all that stands in the middle of a province is in sight."""
        return self.box.holds(Box(self.at(middle), (0.55 + 0.55j) * self.radius))

    def glimpses(self, box: Box) -> bool:
        return bool(self.box.overlap(Box(self.at(box.centre), box.half * self.radius)))
