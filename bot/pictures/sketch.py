"""Draws outlines round bare positions, so that neighbours touch and there is water where the coasts are."""

import cmath
import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from random import Random
from statistics import median

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Geometry, LineString, MultiPoint, Point, Polygon

from bot.pictures.geometry import curved, lines, outlines_of, polygons
from bot.pictures.places import Place
from engine.state.geography import SPACING, Position
from engine.state.outlines import Outlines

Border = tuple[Position, Position]

_HORIZON = 40 * SPACING
_STEP = 70  # between the points of an outline
_SLIVER = 30
_MOST_STEPS = 60_000  # however far apart the places lie
# Wavelength and height. No slope is steep enough to fold a line over itself.
_BORDER_WAVES = ((1500, 50), (560, 22), (250, 10))
_COAST_WAVES = ((2100, 85), (900, 48), (400, 20), (190, 8))
_SITES_A_RIVER = 11


@lru_cache(maxsize=16)
def sketch(places: tuple[Place, ...], with_rivers: bool = False) -> Outlines:
    if not places:
        return Outlines()
    borders = _drawable(places)
    cells = _cells(places, borders)
    land = _waved(_land(places, borders), _COAST_WAVES)
    shore = land.boundary
    shapely.prepare(shore)
    inland = (cells[place.position] for place in places if not place.coastal)
    land |= shapely.union_all([(cell & land).buffer(_STEP) for cell in inland if shore.dwithin(cell, _STEP)])
    land -= shapely.union_all([*_straits(places, cells, land), *_lakes(places, cells, land)])
    for by in (_SLIVER, -2 * _SLIVER, _SLIVER):  # Fills pinholes, then trims spurs.
        land = land.buffer(by, quad_segs=2)
    shapely.prepare(land)
    shapes = {at: cell if land.contains(cell) else _main_part(cell & land, at) for at, cell in cells.items()}
    # Past a province that has no coast, the land goes on.
    wilds = shapely.union_all([cells[p.position] - shapes[p.position] for p in places if not p.coastal])
    rivers = [_waved(course, _COAST_WAVES) & land for course in _rivers(places)] if with_rivers else []
    return outlines_of(shapes, wilds, (river for each in rivers for river in lines(each)[:1]))


def _drawable(places: Sequence[Place]) -> list[Border]:
    """A border that would run through a third province is left to be shown as a route."""
    tree = shapely.STRtree([Point(place.position) for place in places])
    borders = [(place.position, near) for place in places for near in sorted(place.borders) if place.position < near]
    return [
        border
        for border in borders
        if not len(tree.query(_along(border, 0.5), "dwithin", distance=0.15 * math.dist(*border)))
    ]


def _along(border: Border, share: float) -> Point:
    (x, y), (far_x, far_y) = border
    return Point(x + (far_x - x) * share, y + (far_y - y) * share)


def _cells(places: Sequence[Place], borders: Sequence[Border]) -> dict[Position, Geometry]:
    """The whole plane shared out. Each place claims a point on the way to each neighbour, so that the two meet."""
    claims = {_along(way, 0.3): way[0] for border in borders for way in (border, border[::-1])}
    claims |= {Point(place.position): place.position for place in places}
    points = MultiPoint(list(claims))
    horizon = points.envelope.buffer(_HORIZON, cap_style="square", join_style="mitre")
    shares: dict[Position, list[Geometry]] = {place.position: [] for place in places}
    diagram = shapely.voronoi_polygons(points, extend_to=horizon, ordered=True)
    for owner, share in zip(claims.values(), diagram.geoms, strict=True):
        shares[owner].append(share)
    near = points.convex_hull.buffer(3 * SPACING, quad_segs=2)
    inland = {place.position for place in places if not place.coastal}
    cells = {at: shapely.union_all(some) for at, some in shares.items()}
    waved = _waved([cell & near for cell in cells.values()], _BORDER_WAVES)
    return {
        at: inner | _far(cells[at], near, horizon) if at in inland else inner
        for at, inner in zip(cells, waved, strict=True)
    }


def _far(cell: Geometry, near: Geometry, horizon: Geometry) -> Geometry:
    """The part of a cell that runs out to the horizon, which is not worth waving."""
    return Polygon() if near.contains(cell) else (cell & horizon).difference(near.buffer(-SPACING // 4))


def _land(places: Sequence[Place], borders: Sequence[Border]) -> Geometry:
    """Land lies about each place, along each border, and within any ring of borders that has no room for a sea."""
    ways = [LineString(border) for border in borders]
    coasts = {place.position for place in places if place.coastal}
    rings = shapely.polygonize(lines(shapely.union_all(ways))).geoms
    dry = [
        ring for ring in rings if len(ring.exterior.coords) <= 4 or len(coasts.intersection(ring.exterior.coords)) < 2
    ]
    lengths: dict[Position, list[float]] = {place.position: [] for place in places}
    for border in borders:
        for end in border:
            lengths[end].append(math.dist(*border))
    about = [Point(at).buffer(0.52 * median(some or [SPACING]), quad_segs=3) for at, some in lengths.items()]
    inside = shapely.union_all(dry)
    shapely.prepare(inside)
    along = [way.buffer(0.37 * way.length, quad_segs=2) for way in ways if not inside.contains_properly(way)]
    return shapely.union_all([inside, *along, *(disc for disc in about if not inside.contains(disc))])


def _straits(places: Sequence[Place], cells: dict[Position, Geometry], land: Geometry) -> Iterator[Geometry]:
    """Water between coasts that would touch, but have no border."""
    coasts = [place for place in places if place.coastal]
    shapes = [cells[place.position] & land for place in coasts]
    if not shapes:
        return
    for one, other in shapely.STRtree(shapes).query(shapes, "dwithin", distance=_STEP).T:
        if one < other and coasts[other].position not in coasts[one].borders:
            yield shapes[one].buffer(_STEP * 1.5, quad_segs=2) & shapes[other].buffer(_STEP * 1.5, quad_segs=2)


def _lakes(places: Sequence[Place], cells: dict[Position, Geometry], land: Geometry) -> Iterator[Geometry]:
    """For a coastal province that others shut in."""
    for place in places:
        if place.coastal and land.contains(cell := cells[place.position]):
            corner = max(shapely.get_coordinates(cell).tolist(), key=lambda point: point[1])
            yield _waved(_along((place.position, corner), 0.75).buffer(SPACING / 6), _COAST_WAVES[2:]) & cell.buffer(
                -20
            )


def _main_part(shape: Geometry, at: Position) -> Geometry:
    return min(polygons(shape), key=Point(at).distance, default=Polygon())


def _rivers(places: Sequence[Place]) -> Iterator[LineString]:
    """From the places that lie farthest inland, passing between the middles of provinces."""
    by_position = {place.position: place for place in places}
    inland: dict[Position, int] = {}  # borders from the coast
    edge, steps = {place.position for place in places if place.coastal}, 0
    while edge:
        inland |= dict.fromkeys(edge, steps)
        edge, steps = {near for at in edge for near in by_position[at].borders} - inland.keys(), steps + 1
    watered: set[Position] = set()
    wanted = len(places) // _SITES_A_RIVER
    for source in sorted((at for at in inland if inland[at]), key=lambda at: (-inland[at], sum(at) % 97)):
        course = [source]
        while inland[course[-1]]:
            course.append(min(by_position[course[-1]].borders, key=lambda at: (inland[at], sum(at) % 89, at)))
        if wanted and watered.isdisjoint(course):
            wanted -= 1
            watered.update(*(by_position[at].borders for at in course))
            yield _bed(course, by_position[course[-1]])


def _bed(course: list[Position], mouth: Place) -> LineString:
    points = [complex(*at) for at in course]
    bearings = sorted(cmath.phase(complex(*near) - points[-1]) for near in mouth.borders)
    start, end = max(pairwise([*bearings, bearings[0] + math.tau]), key=lambda gap: gap[1] - gap[0])
    points.append(points[-1] + cmath.rect(1.1 * SPACING, (start + end) / 2))
    points = [one + (other - one) * (0.1 + 0.3j) for one, other in pairwise(points)] + points[-1:]
    return LineString([(point.real, point.imag) for point in curved(points, 3)])


def _waved(shape: Geometry | list[Geometry], waves: Sequence[tuple[int, int]]) -> Geometry:
    """Each point moves by where it is alone, so shapes that fitted together still do."""

    def moved(points: NDArray[np.float64]) -> NDArray[np.float64]:
        for length, height in waves:
            across, phases = _ripples(length)
            # Each ripple slides points along its own crests.
            points = points + height * 0.6 * np.sin(points @ across.T * math.tau / length + phases) @ (
                across[:, ::-1] * (1, -1)
            )
        return points

    step = max(_STEP, shapely.length(shape).sum() / _MOST_STEPS)
    return shapely.make_valid(shapely.transform(shapely.segmentize(shape, step), moved))


@lru_cache
def _ripples(length: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    chance = Random(length)
    ways = [cmath.rect(chance.uniform(0.75, 1.25), (turn + chance.random()) * math.pi / 4) for turn in range(4)]
    return np.array([(way.real, way.imag) for way in ways]), np.array([chance.uniform(0, math.tau) for _ in ways])
