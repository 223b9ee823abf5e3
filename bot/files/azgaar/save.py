"""The generator's `.map`, which is a row of parts. It does not hold its cells, so they are made again from its grid."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

import shapely
from pydantic import BaseModel, Field, TypeAdapter
from shapely import MultiPoint

from bot.files.azgaar.atlas import (
    SAVE_AGAIN,
    SEA_LEVEL,
    Amount,
    Atlas,
    Cell,
    Entries,
    Feature,
    Options,
    Spot,
    Tables,
    check_cells,
    loads,
)
from engine.base.refusal import Refusal
from engine.gm.mistakes import Faulty, Mistake

_GRID = 6
_GRID_COLUMNS = {"heights": 7, "features": 9, "coasts": 10}
_CELL_COLUMNS = {"biome": 16, "culture": 19, "pop": 21, "state": 25, "religion": 26, "province": 27}
_TABLES = {"cultures": 13, "states": 14, "burgs": 15, "religions": 29, "provinces": 30, "rivers": 32}
_OPTIONS = re.compile(r"^(?:[^|\n]*\|){19}(\{.*\})\|([^|\n]*)")  # and then the map's name
# Part 5 is a picture with line ends of its own, so the parts after it are counted from the grid.
_GRID_START = re.compile(r'\n(?=\{"(?:spacing|cellsX|boundary|points)")')
_SHORE, _SHALLOWS, _OFFING = 1, -1, -2  # how far a point of the grid is from the coast

_NUMBERS = TypeAdapter(Annotated[list[Amount], Field(fail_fast=True)])


class _Grid(BaseModel):
    spacing: Amount
    points: list[Spot] = Field(min_length=3, fail_fast=True)
    boundary: list[Spot] = Field(fail_fast=True)
    features: Entries[Feature]


def read(text: str) -> Atlas:
    head, *rest = _GRID_START.split(text, maxsplit=1)
    parts = dict(enumerate(re.split(r"\r?\n", rest[0], maxsplit=40) if rest else [], _GRID))
    if _TABLES["rivers"] not in parts:
        raise Refusal(f"That map is cut off, or too old to have provinces and rivers. {SAVE_AGAIN}")
    found = _parsed(parts)
    grid = _Grid.model_validate(found["grid"])
    check_cells(len(grid.points) + len(grid.boundary))
    tables = Tables.model_validate(found | {"features": grid.features})
    _check_lengths(found, _GRID_COLUMNS, len(grid.points))
    kept = list(_cell_middles(grid, found))
    check_cells(len(kept))
    _check_lengths(found, _CELL_COLUMNS, len(kept))

    middles = [middle for middle, _ in kept]
    near = _neighbours([*middles, *grid.boundary])
    cells = [
        Cell.model_validate(
            {field: found[field][number] for field in _CELL_COLUMNS}
            | {"p": middle, "c": [other for other in near[number] if other < len(kept)]}
            | {"h": found["heights"][point], "f": found["features"][point]}
        )
        for number, (middle, point) in enumerate(kept)
    ]
    distinct = MultiPoint(places := list(dict.fromkeys([*middles, *grid.boundary])))
    shapes = dict(zip(places, shapely.voronoi_polygons(distinct, ordered=True).geoms, strict=True))
    return Atlas(*_settings(head), tables, cells, [shapes[at] for at in middles])


def _settings(head: str) -> tuple[str, Options]:
    """The map's name and its options, which an old one does not have."""
    found = _OPTIONS.match(head.partition("\n")[2])
    try:
        return (found[2].strip(), Options.model_validate(loads(found[1]))) if found else ("", Options())
    except ValueError:
        raise Faulty([("Part 1 (settings)", f"This is damaged. {SAVE_AGAIN}")]) from None


def _parsed(parts: dict[int, str]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    mistakes: list[Mistake] = []
    for name, number in ({"grid": _GRID} | _GRID_COLUMNS | _CELL_COLUMNS | _TABLES).items():
        try:
            is_json = name == "grid" or name in _TABLES
            found[name] = (
                loads(parts[number] or "[]") if is_json else _NUMBERS.validate_python(parts[number].split(","))
            )
        except ValueError:
            mistakes.append((f"Part {number} ({name})", f"This is damaged. {SAVE_AGAIN}"))
    if mistakes:
        raise Faulty(mistakes)
    return found


def _check_lengths(found: dict[str, Any], columns: dict[str, int], length: int) -> None:
    mistakes = [
        (f"Part {number} ({name})", f"It has {len(found[name]):,} cells, and the map {length:,}. {SAVE_AGAIN}")
        for name, number in columns.items()
        if len(found[name]) != length
    ]
    if mistakes:
        raise Faulty(mistakes)


def _cell_middles(grid: _Grid, found: dict[str, Any]) -> Iterator[tuple[Spot, int]]:
    """Each with the point of the grid that it comes from: all but deep water, and more along the coasts."""
    points, coasts = grid.points, found["coasts"]
    near = _neighbours([*points, *grid.boundary])
    lakes = {number for number, feature in enumerate(grid.features) if feature.type == "lake"}
    for number, (x, y) in enumerate(points):
        coast = coasts[number]
        if found["heights"][number] < SEA_LEVEL and coast not in (_SHALLOWS, _OFFING):
            continue
        if coast == _OFFING and (number % 4 == 0 or found["features"][number] in lakes):
            continue
        yield (x, y), number
        if coast not in (_SHORE, _SHALLOWS) or any(other >= len(points) for other in near[number]):
            continue
        along = [points[other] for other in near[number] if other > number and coasts[other] == coast]
        for far_x, far_y in sorted(along, key=lambda far: math.atan2(far[1] - y, far[0] - x)):
            if (y - far_y) ** 2 + (x - far_x) ** 2 >= grid.spacing**2:
                yield (_tenths((x + far_x) / 2), _tenths((y + far_y) / 2)), number


def _tenths(number: float) -> float:
    """Halves go up, as they do in the generator."""
    return math.floor(number * 10 + 0.5) / 10


def _neighbours(points: Sequence[Spot]) -> dict[int, list[int]]:
    """By each point's place in the list."""
    numbers = {point: number for number, point in enumerate(points)}
    ends = shapely.get_coordinates(shapely.delaunay_triangles(MultiPoint(points), only_edges=True)).tolist()
    near = defaultdict(list)
    for start, end in zip(ends[::2], ends[1::2], strict=True):
        one, other = numbers[start[0], start[1]], numbers[end[0], end[1]]
        near[one].append(other)
        near[other].append(one)
    return near
