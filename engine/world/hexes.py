"""Pointy-topped hexes in axial coordinates (column, row). The sea lies to the south, where rows are higher."""

from collections.abc import Sequence

Hex = tuple[int, int]

ORIGIN: Hex = (0, 0)
_SIDES = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


def around(place: Hex) -> list[Hex]:
    """The six hexes that touch it, clockwise from the east."""
    return [(place[0] + column, place[1] + row) for column, row in _SIDES]


def distance(one: Hex, other: Hex) -> int:
    columns, rows = one[0] - other[0], one[1] - other[1]
    return max(abs(columns), abs(rows), abs(columns + rows))


def is_sea(shore: Sequence[int], place: Hex) -> bool:
    return bool(shore) and place[1] > shore[place[0] % len(shore)]
