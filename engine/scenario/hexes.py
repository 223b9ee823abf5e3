"""Pointy-topped hexes in axial coordinates (column, row), on which provinces that have no position are laid out."""

from engine.state.geography import SPACING, Position

Hex = tuple[int, int]

ORIGIN: Hex = (0, 0)
_SIDES = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


def around(place: Hex) -> list[Hex]:
    """The six hexes that touch it, clockwise from the east."""
    return [(place[0] + column, place[1] + row) for column, row in _SIDES]


def distance(one: Hex, other: Hex) -> int:
    columns, rows = one[0] - other[0], one[1] - other[1]
    return max(abs(columns), abs(rows), abs(columns + rows))


def position(place: Hex) -> Position:
    return SPACING * place[0] + SPACING // 2 * place[1], SPACING * 866 // 1000 * place[1]
