"""A map's cells, gathered into provinces with shapes, borders and coasts."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count
from statistics import median

import numpy as np
import shapely
from shapely import Geometry, LineString, affinity

from bot.files.azgaar import parcels
from bot.files.azgaar.atlas import Atlas, Cell, living
from bot.pictures import geometry
from engine.scenario.remarks import Remarks
from engine.state.geography import SPACING, Position
from engine.state.outlines import Outlines

_USUAL_AREA = 0.866 * SPACING**2
_HILLS, _MOUNTAINS = 45, 62  # heights, out of 100
_WOODS, _WETLAND = range(5, 10), 12  # the generator's biomes
_PROVINCES_A_RIVER = 4
# Land in no province is cut to the size of the map's usual province, within these bounds.
_MOST_MADE, _FEWEST_CELLS = 150, 8
_SCRAP = 0.4  # of that size


@dataclass
class Region:
    """A province of the map's or, with no name, one that is made of land that was in none."""

    name: str
    full_name: str
    state: int
    cells: dict[int, Cell] = field(default_factory=dict)
    borders: set[int] = field(default_factory=set)
    coastal: bool = False
    people: float = 0
    landmarks: list[str] = field(default_factory=list)  # its towns, greatest first, and then its rivers
    position: Position = (0, 0)

    @property
    def terrain(self) -> str:
        return Counter(map(_terrain, self.cells.values())).most_common(1)[0][0]


def regions_of(atlas: Atlas, remarks: Remarks) -> dict[int, Region]:
    """By the province's id or, for one that is made of other land, by a number below zero."""
    provinces = living(atlas.tables.provinces)
    land = {number: cell for number, cell in enumerate(atlas.cells) if cell.is_land}
    regions = {key: Region(each.name, each.full_name, each.state) for key, each in provinces.items()}
    for number, cell in land.items():
        if cell.province in regions:
            regions[cell.province].cells[number] = cell
    remarks.leave_out("Provinces with no land", [each.name for each in regions.values() if not each.cells])
    regions = {key: region for key, region in regions.items() if region.cells}
    _share_out(atlas, {number: cell for number, cell in land.items() if cell.province not in regions}, regions, remarks)

    within = {number: key for key, region in regions.items() for number in region.cells}
    lakes = {number for number, feature in enumerate(atlas.tables.features) if feature.type == "lake"}
    for key, region in regions.items():
        beside = _beside(region.cells)
        region.people = sum(cell.pop for cell in region.cells.values())
        region.borders = {within[other] for other in beside if other in within} - {key}
        waters = {atlas.cells[other].feature for other in beside if other not in land}
        region.coastal = bool(waters - lakes if region.borders else waters)  # An island in a lake needs its shore.
    for burg in sorted(living(atlas.tables.burgs).values(), key=lambda burg: -burg.population):
        if burg.cell in within:
            regions[within[burg.cell]].people += burg.population
            regions[within[burg.cell]].landmarks.append(burg.name)
    for river in living(atlas.tables.rivers).values():
        for key in {within[number] for number in river.cells if number in within and river.name}:
            regions[key].landmarks.append(f"{river.name} Vale")
    return regions


def _share_out(atlas: Atlas, loose: parcels.Land, regions: dict[int, Region], remarks: Remarks) -> None:
    """Makes regions of the land that is in no province."""
    states, towns = living(atlas.tables.states), {burg.cell for burg in living(atlas.tables.burgs).values()}
    usual = max(median([len(each.cells) for each in regions.values()] or [0]), len(loose) / _MOST_MADE, _FEWEST_CELLS)
    keys, widened, wild = count(-1, -1), [], 0
    for stretch in parcels.stretches(loose):
        state = next(iter(stretch.values())).state
        is_scrap = len(stretch) < _SCRAP * usual and towns.isdisjoint(stretch)
        near = sorted({atlas.cells[other].province for other in _beside(stretch)})
        kin = next((regions[key] for key in near if key in regions and regions[key].state == state), None)
        if is_scrap and state not in states:
            wild += 1
        elif is_scrap and kin:
            kin.cells |= stretch
            widened.append(kin.name)
        else:
            for parcel in parcels.cut(stretch, max(1, round(len(stretch) / usual))):
                regions[next(keys)] = Region("", "", state, parcel)
    remarks.guess("Widened, to take in scraps of their state's land", widened)
    if wild:
        remarks.leave_out(f"Scraps of land with no state or town, which are drawn but cannot be held: {wild}")


def _beside(cells: parcels.Land) -> set[int]:
    return {other for cell in cells.values() for other in cell.neighbours}


def draw(atlas: Atlas, regions: dict[int, Region]) -> Outlines:
    """Gives each region its position too."""
    shapes = [_merged(atlas, region.cells) for region in regions.values()]
    scale = math.sqrt(_USUAL_AREA / max(1e-3, median(shape.area for shape in shapes)))

    def scaled(shape: Geometry) -> Geometry:
        return affinity.scale(shape, scale, scale, origin=(0, 0))

    placed: dict[Position, Geometry] = {}
    for region, shape in zip(regions.values(), map(scaled, shapes), strict=True):
        largest = max(geometry.polygons(shape), key=lambda part: part.area, default=None)
        middles = (cell.middle for cell in region.cells.values())
        x, y = shapely.maximum_inscribed_circle(largest).coords[0] if largest else (scale * n for n in next(middles))
        region.position = round(x), round(y)
        placed[region.position] = shape
    held = {number for region in regions.values() for number in region.cells}
    wilds = _merged(atlas, (number for number, cell in enumerate(atlas.cells) if cell.is_land and number not in held))
    return geometry.outlines_of(
        placed, scaled(wilds), map(scaled, _rivers(atlas, 3 + len(regions) // _PROVINCES_A_RIVER))
    )


def commonest(regions: Iterable[Region], trait: str) -> int:
    """The culture or religion of most of their people."""
    followers: defaultdict[int, float] = defaultdict(float)
    for cell in (cell for region in regions for cell in region.cells.values()):
        if key := getattr(cell, trait):
            followers[key] += cell.pop + 0.01
    return max(sorted(followers), key=followers.__getitem__, default=0)


def _terrain(cell: Cell) -> str:
    if cell.height >= _HILLS:
        return "mountains" if cell.height >= _MOUNTAINS else "hills"
    return "wetlands" if cell.biome == _WETLAND else "woods" if cell.biome in _WOODS else "plains"


def _merged(atlas: Atlas, cells: Iterable[int]) -> Geometry:
    shapes = np.array([atlas.shapes[number] for number in cells], dtype=object)
    return shapely.union_all(shapely.make_valid(shapes, method="structure", keep_collapsed=False))


def _rivers(atlas: Atlas, most: int) -> Iterable[Geometry]:
    """The greatest, each ending at the shore."""
    rivers = [river for river in atlas.tables.rivers if not river.removed and len(river.cells) > 3]
    for river in sorted(rivers, key=lambda river: -river.discharge)[:most]:
        course = [atlas.cells[number] for number in river.cells if 0 <= number < len(atlas.cells)]
        points = [complex(*cell.middle) for cell in course]
        if len(points) > 1:
            if not course[-1].is_land:
                points[-1] = (points[-2] + points[-1]) / 2
            yield LineString([(point.real, point.imag) for point in geometry.curved(points, 2)])
