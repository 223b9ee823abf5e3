"""Cuts land that is in no province into parcels of a province's size.

It goes by where cells lie and not by their numbers, which differ between the two forms of a map.
"""

import heapq
import math
from collections.abc import Iterator, Mapping
from statistics import fmean

from bot.files.azgaar.atlas import Cell

Land = dict[int, Cell]


def stretches(land: Land) -> Iterator[Land]:
    """Each is in one piece, and is one state's or nobody's. They come from west to east."""
    left = dict(land)
    for start in sorted(land, key=lambda number: land[number].middle):
        if left.pop(start, None) is None:
            continue
        found = [start]
        for number in found:
            for other in land[number].neighbours:
                if other in left and left[other].state == land[start].state:
                    del left[other]
                    found.append(other)
        yield {number: land[number] for number in found}


def cut(stretch: Land, count: int) -> list[Land]:
    """They grow from evenly spread cells, so that each is in one piece."""
    parcels: list[Land] = [{} for _ in range(count)]
    edge = sorted((0.0, parcel, heart) for parcel, heart in enumerate(_hearts(stretch, list(stretch), count)))
    left = dict(stretch)
    while edge:
        far, parcel, number = heapq.heappop(edge)
        if (cell := left.pop(number, None)) is None:
            continue
        parcels[parcel][number] = cell
        for other in (other for other in cell.neighbours if other in left):
            heapq.heappush(edge, (far + math.dist(cell.middle, left[other].middle), parcel, other))
    return parcels


def _hearts(cells: Mapping[int, Cell], among: list[int], count: int) -> list[int]:
    """Halves the land across its length until there are so many parts, and gives the middle of each."""
    xs, ys = zip(*(cells[number].middle for number in among), strict=True)
    if count == 1:
        middle = fmean(xs), fmean(ys)
        return [min(among, key=lambda number: math.dist(cells[number].middle, middle))]
    way = 1 if max(xs) - min(xs) > max(ys) - min(ys) else -1
    among = sorted(among, key=lambda number: cells[number].middle[::way])
    first = count // 2
    line = len(among) * first // count
    return _hearts(cells, among[:line], first) + _hearts(cells, among[line:], count - first)
