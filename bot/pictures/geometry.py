"""Between saved outlines and shapely's geometry. Loading shapely is slow, so import this where it is first needed."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise

import shapely
from shapely import Geometry, LineString, MultiPolygon, Polygon

from engine.state.geography import Position
from engine.state.outlines import Line, Outlines, Patch, Shape


def outlines_of(shapes: Mapping[Position, Geometry], wilds: Geometry, rivers: Iterable[Geometry] = ()) -> Outlines:
    """Each province's or site's shape goes by its position, and all are measured as positions are."""
    return Outlines(
        shapes=tuple(Shape(position=at, patches=_patches(shape)) for at, shape in shapes.items()),
        wilds=_patches(wilds),
        rivers=tuple(_rounded(line) for river in rivers for line in lines(river)),
    )


def area_of(patches: Iterable[Patch]) -> Geometry:
    """Sound geometry, even from outlines that cross themselves or each other."""
    whole = MultiPolygon([Polygon(edge, holes) for edge, *holes in patches])
    return whole if whole.is_valid else shapely.make_valid(whole, method="structure", keep_collapsed=False)


def polygons(shape: Geometry) -> list[Polygon]:
    return [part for part in _parts(shape) if isinstance(part, Polygon)]


def lines(shape: Geometry) -> list[LineString]:
    """Its lines, and the edges of its areas."""
    found = (shapely.get_rings(part) if isinstance(part, Polygon) else [part] for part in _parts(shape))
    return [line for some in found for line in some if isinstance(line, LineString)]


def without_holes(shape: Geometry, overlap: float) -> Iterator[Polygon]:
    """The same area, cut through each hole into pieces that overlap a little."""
    for part in polygons(shape):
        holes = [hole for hole in map(Polygon, part.interiors) if hole.bounds[2] - hole.bounds[0] > 4 * overlap]
        if not holes:
            yield Polygon(part.exterior)
            continue
        (west, north, east, south), (left, _, right, _) = part.bounds, holes[len(holes) // 2].bounds
        cut = (left + right) / 2
        for half in (shapely.box(west, north, cut + overlap, south), shapely.box(cut - overlap, north, east, south)):
            yield from without_holes(part & half, overlap)


def curved(points: list[complex], times: int) -> list[complex]:
    """A line with its corners cut, so many times over."""
    for _ in range(times):
        cut = (one + (other - one) * share for one, other in pairwise(points) for share in (0.25, 0.75))
        points = [points[0], *cut, points[-1]]
    return points


def _parts(shape: Geometry) -> Iterator[Geometry]:
    if hasattr(shape, "geoms"):
        yield from (part for member in shape.geoms for part in _parts(member))
    elif not shape.is_empty:
        yield shape


def _patches(shape: Geometry) -> tuple[Patch, ...]:
    return tuple(tuple(_rounded(ring)[:-1] for ring in lines(part)) for part in polygons(shape))


def _rounded(line: LineString) -> Line:
    return tuple(map(tuple, shapely.get_coordinates(line).round().astype(int).tolist()))
