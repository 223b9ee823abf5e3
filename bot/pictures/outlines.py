"""The hexes as a map shows them, with wandering edges. Distances are in hex radii, from the origin's centre."""

import cmath
import math
import zlib
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from bot.pictures.canvas import Point
from engine.world.hexes import Hex, around

HALF_WIDTH = math.sqrt(3) / 2

Corner = frozenset[Hex]  # the three hexes that meet there


def centre(place: Hex) -> Point:
    return complex(HALF_WIDTH * (2 * place[0] + place[1]), 1.5 * place[1])


def scatter(*key: object) -> Point:
    """A point within 1 of nought, always the same for one key."""
    number = zlib.crc32(repr(key).encode()) * 2654435761 >> 16
    return cmath.rect(math.sqrt(number % 256 / 255), (number >> 8) % 256 * math.tau / 256)


@lru_cache(maxsize=8192)
def edge(place: Hex, side: int) -> tuple[Point, ...]:
    """One side of a hex, clockwise. The hex beyond has the same points backward."""
    if side >= 3:
        return edge(around(place)[side], side - 3)[::-1]
    start, end = (_corner(each) for each in _ends(place, side))
    bends = [start + (end - start) * step / 4 + 0.085 * scatter(place, side, step) for step in (1, 2, 3)]
    return (start, *bends, end)


def province(place: Hex) -> list[Point]:
    return [point for side in range(6) for point in edge(place, side)[:-1]]


def sides(places: Collection[Hex], beyond: Collection[Hex]) -> Iterator[tuple[Point, ...]]:
    """The edges between these hexes and those."""
    return (edge(place, side) for place in places for side, near in enumerate(around(place)) if near in beyond)


def borders(places: Collection[Hex]) -> Iterator[list[Point]]:
    """Each loop round these hexes, with them on its right hand."""
    inside, onward = set(places), {}
    for place in sorted(places):
        for side, near in enumerate(around(place)):
            if near not in inside:
                start, end = _ends(place, side)
                onward[start] = (end, edge(place, side))
    while onward:
        loop: list[Point] = []
        corner = next(iter(onward))
        while corner in onward:
            corner, points = onward.pop(corner)
            loop += points[:-1]
        yield loop


def inset(loop: Sequence[Point], by: float) -> list[Point]:
    """The loop moved to its right hand."""
    ways = (loop[(number + 1) % len(loop)] - loop[number - 1] for number in range(len(loop)))
    return [point + by * 1j * way / abs(way) for point, way in zip(loop, ways, strict=True)]


def _ends(place: Hex, side: int) -> tuple[Corner, Corner]:
    ring = around(place)
    return frozenset((place, ring[side - 1], ring[side])), frozenset((place, ring[side], ring[(side + 1) % 6]))


def _corner(corner: Corner) -> Point:
    return sum(map(centre, sorted(corner))) / 3 + 0.11 * scatter(sorted(corner))
