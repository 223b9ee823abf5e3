"""An endless net of scattered points, from which a continent is cut. All its arithmetic is in whole numbers."""

from collections.abc import Collection, Iterator
from hashlib import blake2b

from engine.base.dice import Dice
from engine.state.geography import SPACING, Position, apart

Cell = tuple[int, int]  # a column and a row

_ROW, _SLANT, _SCATTER = 880, 200, 230  # So little scatter that no two borders cross.
_TURNS = ((65, 0), (63, 16), (60, 25), (56, 33), (52, 39), (39, 52), (33, 56), (25, 60), (16, 63))  # each 65 long


class Lattice:
    """A slanted, shaken grid. Each square is split by its shorter diagonal, so a cell has 4 to 8 others."""

    def __init__(self, dice: Dice) -> None:
        self._salt, self._turn = dice.d(2**32), dice.pick(_TURNS)
        self._positions: dict[Cell, Position] = {}
        self._near: dict[Cell, list[Cell]] = {}

    def position(self, cell: Cell) -> Position:
        if cell not in self._positions:
            shake = blake2b(f"{self._salt}{cell}".encode(), digest_size=2).digest()
            east, south = ((byte - 128) * _SCATTER // 128 for byte in shake)
            x, y, (cos, sin) = SPACING * cell[0] + _SLANT * cell[1] + east, _ROW * cell[1] + south, self._turn
            self._positions[cell] = (x * cos - y * sin) // 65, (x * sin + y * cos) // 65
        return self._positions[cell]

    def near(self, cell: Cell) -> list[Cell]:
        if cell not in self._near:
            (x, y), at = cell, self.position
            near = [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]
            for i, j in ((x + 1, y + 1), (x - 1, y + 1), (x - 1, y - 1), (x + 1, y - 1)):
                own, other = apart(at(cell), at((i, j))), apart(at((x, j)), at((i, y)))
                if own < other or (own == other and i - x == j - y):
                    near.append((i, j))
            self._near[cell] = near
        return self._near[cell]

    def ring(self, cells: Collection[Cell]) -> set[Cell]:
        return {near for cell in cells for near in self.near(cell)}.difference(cells)

    def triangles(self, cell: Cell) -> Iterator[tuple[Cell, ...]]:
        near = self.near(cell)
        pairs = ((one, other) for one in near for other in self.near(one) if one < other and other in near)
        return (tuple(sorted((cell, *pair))) for pair in pairs)
