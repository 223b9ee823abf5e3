"""The part of a map that is the same in every year: water, land and terrain."""

import math
from itertools import pairwise

from bot.pictures import symbols
from bot.pictures.canvas import INK, Canvas, closed, rectangle
from bot.pictures.frame import TITLE, Frame
from bot.pictures.ground import Area, Ground, MapProvince, Plot, scatter
from engine.base.colours import blend

UNCLAIMED, SEA, RIVER = "#efe5cb", "#3b6a80", "#4f86a3"
UNCHARTED = "#e2d4b2"
DETAILED = 40  # the radius, in pixels, from which a province has room for all its terrain


def draw(canvas: Canvas, ground: Ground, frame: Frame) -> None:
    country = ground.country
    with canvas.part():
        canvas.shape(rectangle(TITLE * 1j, complex(frame.width, TITLE + frame.height)), SEA)
        for shallows, light in zip(country.shallows, (0.1, 0.24), strict=True):
            fill(canvas, frame, shallows, blend(SEA, "#c8f0f0", light))
        _draw_waves(canvas, ground, frame)
        fill(canvas, frame, country.land, UNCHARTED)
        for plot, terrain in ground.uncharted:
            if frame.glimpses(plot.box):
                trace(canvas, frame, plot, blend(UNCHARTED, INK, 0.07), 1)
                _draw_terrain(canvas, frame, plot, terrain or "", UNCHARTED, 0.2)
        for land in ground.lands:
            if frame.glimpses(land.plot.box):
                draw_land(canvas, frame, land, UNCLAIMED)
        trace(canvas, frame, country.land, INK, max(1, frame.radius * 0.028))


def fill(canvas: Canvas, frame: Frame, area: Area, colour: str) -> None:
    for piece in area.fills(frame):
        canvas.shape(piece, colour)


def trace(canvas: Canvas, frame: Frame, area: Area, colour: str, width: float) -> None:
    for edge in area.edges(frame):
        canvas.line(closed(edge[:-1]) if edge[0] == edge[-1] else edge, colour, width)


def draw_land(canvas: Canvas, frame: Frame, land: MapProvince, colour: str) -> None:
    fill(canvas, frame, land.plot, colour)
    trace(canvas, frame, land.plot, blend(colour, INK, 0.25), max(1, frame.radius * 0.016))
    _draw_terrain(canvas, frame, land.plot, land.terrain, colour, 0.38)


def draw_rivers(canvas: Canvas, ground: Ground, frame: Frame) -> None:
    """Each widens toward its mouth."""
    for river in ground.country.rivers:
        path = frame.path(river)
        reaches = pairwise(round((len(path) - 1) * third / 3) for third in range(4))
        for number, (start, end) in enumerate(reaches):
            if end > start:
                canvas.line(path[start : end + 1], RIVER, max(0.7, frame.radius * (0.022 + 0.016 * number)))


def _draw_terrain(canvas: Canvas, frame: Frame, plot: Plot, kind: str, colour: str, depth: float) -> None:
    detailed = frame.radius >= DETAILED
    for spot in plot.spots if detailed else plot.spots[::2]:
        symbols.terrain(canvas, frame.at(spot), frame.radius * (0.16 if detailed else 0.22), kind, colour, depth)


def _draw_waves(canvas: Canvas, ground: Ground, frame: Frame) -> None:
    step = max(1.7, 75 / frame.radius)
    corner, opposite = ((frame.middle + side * frame.box.half / frame.radius) / step for side in (-1, 1))
    for row in range(math.floor(corner.imag), math.ceil(opposite.imag) + 1):
        for column in range(math.floor(corner.real), math.ceil(opposite.real) + 1):
            at = step * (complex(column + row % 2 / 2, row) + 0.25 * scatter(column, row))
            if scatter(row, column, "wave").real > -0.2 and ground.country.is_open_sea(at):
                symbols.terrain(canvas, frame.at(at), frame.radius * step * 0.12, "sea", SEA)
