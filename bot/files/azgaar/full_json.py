"""The generator's Full JSON, which holds the corners of every cell."""

from pydantic import BaseModel, Field
from shapely import Polygon

from bot.files.azgaar.atlas import (
    SAVE_AGAIN,
    SEA_LEVEL,
    Atlas,
    Cell,
    Options,
    Spot,
    Tables,
    Whole,
    Words,
    check_cells,
    loads,
)
from engine.gm.mistakes import Faulty


class _Cell(Cell):
    point: int = Field(default=-1, alias="g")  # of the grid
    corners: list[int] = Field(alias="v", min_length=3, max_length=100)


class _Vertex(BaseModel):
    p: Spot


class _Pack(Tables):
    cells: list[_Cell] = Field(fail_fast=True)
    vertices: list[_Vertex] = Field(fail_fast=True)


class _Settings(BaseModel):
    title: Words = Field(default="", alias="mapName")
    options: Options = Options()


class _Point(BaseModel):
    h: Whole = 0


class _Grid(BaseModel):
    cells: list[_Point] = Field(default=[], fail_fast=True)


class _File(BaseModel):
    grid: _Grid = _Grid()
    settings: _Settings = _Settings()
    pack: _Pack


def read(text: str) -> Atlas:
    try:
        written = loads(text)
    except ValueError as error:
        raise Faulty([("", f"Its JSON is damaged or cut off ({error}). {SAVE_AGAIN}")]) from None
    file = _File.model_validate(written)
    cells, vertices = file.pack.cells, file.pack.vertices
    check_cells(len(cells))
    mistakes = [
        (f"pack.cells[{number}].{field}", "This names one that the map does not have")
        for number, cell in enumerate(cells)
        for field, ids, table in (("v", cell.corners, vertices), ("c", cell.neighbours, cells))
        if not all(0 <= each < len(table) for each in ids)
    ]
    if mistakes:
        raise Faulty(mistakes)
    # A .map holds only the heights from before the rivers wore them down, and both files are to give the same terrain.
    heights = {number: point.h for number, point in enumerate(file.grid.cells) if point.h >= SEA_LEVEL}
    for cell in (cell for cell in cells if cell.is_land):
        cell.height = heights.get(cell.point, cell.height)
    shapes = [Polygon([vertices[corner].p for corner in cell.corners]) for cell in cells]
    return Atlas(file.settings.title, file.settings.options, file.pack, list(cells), shapes)
