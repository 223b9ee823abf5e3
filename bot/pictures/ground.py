"""The land as a map shows it. Distances are in radii, of which an ordinary province has one from middle to corner."""

import cmath
import math
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from threading import Lock
from typing import NamedTuple, Self

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray
from shapely import Geometry

from bot.pictures.canvas import Point
from bot.pictures.frame import RADIUS, Frame, in_radii
from bot.pictures.geometry import area_of, lines, polygons, without_holes
from bot.pictures.lettering import Box
from bot.pictures.places import Place, places
from bot.pictures.sketch import sketch
from engine.core.view import View
from engine.state.geography import SPACING, Position
from engine.state.outlines import Outlines

_SEAM = 0.02  # Shapes so near each other touch.
_ORDINARY = 0.76  # from the middle of an ordinary province to its nearest edge
_SAMPLES = np.array([complex(x, y) for x in (-1, -0.5, 0, 0.5, 1) for y in (-0.8, 0, 0.8)])
_MOAT = 0.6 * SPACING
_TERRAIN = (-0.5 - 0.2j, 0.03 + 0.66j, 0.5 - 0.26j, -0.02 - 0.5j)
_MOST_TERRAIN = 12  # rows or columns of signs either side of a province's middle
_SEARCHING = Lock()


def scatter(*key: object) -> Point:
    """A point within 1 of nought, always the same for one key."""
    number = zlib.crc32(repr(key).encode()) * 2654435761 >> 16
    return cmath.rect(math.sqrt(number % 256 / 255), (number >> 8) % 256 * math.tau / 256)


@dataclass(frozen=True, eq=False)
class Area:
    """Any piece of the map."""

    shape: Geometry

    @classmethod
    def joined(cls, areas: Iterable["Area"]) -> Self:
        grown = shapely.union_all([area.swollen for area in areas])
        return cls(grown.buffer(-_SEAM, join_style="mitre"))

    @cached_property
    def swollen(self) -> Geometry:
        return self.shape.buffer(_SEAM, join_style="mitre")

    @cached_property
    def box(self) -> Box:
        west, north, east, south = self.shape.bounds
        return Box.between(complex(west, north), complex(east, south))

    def grown(self, by: float) -> "Area":
        return Area(self.shape.buffer(by, quad_segs=4))

    def holds(self, point: Point) -> bool:
        return bool(self._holds_each(point.real, point.imag))

    def covers(self, boxes: Sequence[Box]) -> list[float]:
        """Roughly what share of each box lies in it."""
        centres, halves = np.array(boxes).T[:, :, None]
        across, down = centres.real + halves.real * _SAMPLES.real, centres.imag + halves.imag * _SAMPLES.imag
        return list(self._holds_each(across, down).mean(axis=1))

    def _holds_each(self, across: ArrayLike, down: ArrayLike) -> NDArray[np.bool_]:
        # A tick and `/map` share areas. GEOS indexes a shape as it is first searched, and crashes if two threads do.
        with _SEARCHING:
            shapely.prepare(self.shape)
            return np.asarray(shapely.contains_xy(self.shape, across, down))

    def touches(self, other: "Area") -> bool:
        return bool(self.swollen.intersects(other.shape))

    def meeting(self, other: "Area") -> "Area":
        """The lines along which they touch."""
        return Area(shapely.line_merge(shapely.MultiLineString(lines(self.shape.boundary & other.swollen))))

    def gap(self, other: "Area") -> tuple[Point, Point]:
        start, end = shapely.shortest_line(self.shape, other.shape).coords
        return complex(*start), complex(*end)

    def stripes(self, apart: float) -> "Area":
        middle, reach, turn = self.box.centre, abs(self.box.half), cmath.rect(1, math.tau / 6)
        count = min(40, int(reach / apart))
        ends = [[middle + complex(n * apart, y) * turn for y in (-reach, reach)] for n in range(-count, count + 1)]
        return Area(shapely.MultiLineString([[(end.real, end.imag) for end in two] for two in ends]) & self.shape)

    def width_at(self, point: Point) -> float:
        """Twice the way to the nearer edge, east or west."""
        level = shapely.LineString([(point.real - 9, point.imag), (point.real + 9, point.imag)])
        edges = shapely.get_coordinates(level & self.shape.boundary)[:, 0]
        return float(2 * min(abs(edges - point.real), default=9))

    def fills(self, frame: Frame) -> list[list[Point]]:
        return [_path(frame, piece.exterior) for piece in without_holes(self._seen(frame), 0.6 / frame.radius)]

    def edges(self, frame: Frame) -> list[list[Point]]:
        return [_path(frame, line) for line in lines(self._seen(frame))]

    def _seen(self, frame: Frame) -> Geometry:
        """What lies in the frame or just outside it, in no more detail than would show."""
        if self.shape.is_empty:
            return self.shape
        sight = Box(frame.middle, frame.box.half / frame.radius + 0.5 + 0.5j)
        west, east = sight.centre - sight.half, sight.centre + sight.half
        seen = (
            self.shape
            if sight.holds(self.box)
            else self.shape & shapely.box(west.real, west.imag, east.real, east.imag)
        )
        return seen.simplify(0.3 / frame.radius)


def _path(frame: Frame, line: Geometry) -> list[Point]:
    return frame.path(complex(x, y) for x, y in shapely.get_coordinates(line).tolist())


@dataclass(frozen=True, eq=False)
class Plot(Area):
    """The land of one province or site."""

    position: Position

    @cached_property
    def _heart(self) -> tuple[Point, float]:
        given = shapely.Point(self.position[0] / RADIUS, self.position[1] / RADIUS)
        widest = shapely.maximum_inscribed_circle(self.shape, 0.03)
        room = given.distance(self.shape.boundary) if self.shape.contains(given) else 0
        return (
            (in_radii(self.position), room)
            if room > 0.85 * widest.length
            else (complex(*widest.coords[0]), widest.length)
        )

    @property
    def middle(self) -> Point:
        """Where it has most room: its position, if that is nearly as good."""
        return self._heart[0]

    @property
    def scale(self) -> float:
        """How much smaller than usual things must be drawn to stand in it."""
        return max(0.6, min(1, self._heart[1] / _ORDINARY + 0.1))

    @cached_property
    def spots(self) -> list[Point]:
        """Where signs of its terrain stand."""
        across, down = (min(_MOST_TERRAIN, int(2 * half)) for half in (self.box.half.real, self.box.half.imag))
        grid = (complex(x + y % 2 / 2, 0.8 * y) for y in range(-down, down + 1) for x in range(-across, across + 1))
        offsets = [*(spot * self.scale for spot in _TERRAIN), *(spot for spot in grid if abs(spot) > 1.15)]
        spots = [self.middle + spot + 0.1 * abs(spot) * scatter(self.position, spot) for spot in offsets]
        inside = self.grown(-0.12)
        return [spot for spot in spots if inside.holds(spot)]


class Country:
    """All of a world's shapes. Land that has no saved outline, being newer, is sketched over what is there."""

    def __init__(self, outlines: Outlines, unshaped: tuple[Place, ...]) -> None:
        shapes = {shape.position: area_of(shape.patches) for shape in outlines.shapes}
        wilds, new = area_of(outlines.wilds), sketch(unshaped)
        added = {shape.position: area_of(shape.patches) for shape in new.shapes}
        if not shapes and wilds.is_empty:
            wilds = area_of(new.wilds)
        elif added:
            wilds -= shapely.union_all([added[each.position].buffer(_MOAT * each.coastal) for each in unshaped])
        self.plots = {at: Plot(_in_radii(_or_a_dot(shape, at)), at) for at, shape in (shapes | added).items()}
        self.land = Area.joined([Area(_in_radii(wilds)), *self.plots.values()])
        self.shallows = [self.land.grown(depth) for depth in (0.335, 0.185)]
        self.rivers = [[in_radii(point) for point in river] for river in outlines.rivers]
        self.endless = outlines.endless
        self._offing = self.land.grown(0.75)

    def is_open_sea(self, point: Point) -> bool:
        return not self._offing.holds(point)


def _or_a_dot(shape: Geometry, at: Position) -> Geometry:
    return shapely.MultiPolygon(polygons(shape)) if shape.area else shapely.Point(at).buffer(SPACING / 5, quad_segs=3)


def _in_radii(shape: Geometry) -> Geometry:
    return shapely.transform(shape, lambda points: points / RADIUS)


_country = lru_cache(maxsize=8)(Country)


class MapProvince(NamedTuple):
    id: str
    name: str
    plot: Plot
    terrain: str
    borders: tuple[str, ...]
    seas: tuple[tuple[str, str], ...]  # each neighbour across a sea, and the sea's name


class Ground(NamedTuple):
    """What lasts from one map of a world to the next."""

    country: Country
    lands: tuple[MapProvince, ...]
    uncharted: tuple[tuple[Plot, str | None], ...]  # with the terrain

    @classmethod
    def of(cls, view: View, outlines: Outlines) -> Self:
        shaped = {shape.position for shape in outlines.shapes}
        country = _country(outlines, tuple(_among(places(view), shaped)))
        lands = (
            MapProvince(
                land.id,
                land.name,
                country.plots[land.position],
                land.terrain,
                tuple(key for key in land.neighbours if key not in land.seas),
                tuple(land.seas.items()),
            )
            for land in view.lands.values()
        )
        return cls(
            country, tuple(lands), tuple((country.plots[site.position], site.terrain) for site in view.uncharted)
        )


def _among(world: Iterable[Place], shaped: set[Position]) -> Iterator[Place]:
    return (place._replace(borders=place.borders - shaped) for place in world if place.position not in shaped)
