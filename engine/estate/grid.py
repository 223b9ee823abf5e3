"""The nine-by-nine grid that an estate lies on. A square is named by column and row, from A1 to I9."""

import re
from functools import cache

from engine.base import names
from engine.base.refusal import Refusal

COLUMNS = "ABCDEFGHI"
SIDE = len(COLUMNS)
CENTRE = "E5"


def at(column: int, row: int) -> str:
    return f"{COLUMNS[column]}{row + 1}"


def position(place: str) -> tuple[int, int]:
    return COLUMNS.index(place[0]), int(place[1]) - 1


PLACES = tuple(at(column, row) for column in range(SIDE) for row in range(SIDE))


def distance(one: str, other: str = CENTRE) -> int:
    return sum(abs(a - b) for a, b in zip(position(one), position(other), strict=True))


@cache
def beside(place: str) -> tuple[str, ...]:
    return tuple(other for other in PLACES if distance(place, other) == 1)


def read(typed: str) -> str:
    """The square that was named: `D4`, `d 4` or `4D`."""
    place = "".join(sorted(re.sub(r"[\s,]", "", names.fold(typed)).upper(), reverse=True))
    if place not in PLACES:
        raise Refusal("A square is a letter from A to I and a number from 1 to 9, such as D4. See /estate show.")
    return place
