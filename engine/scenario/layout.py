"""Lays provinces out on hexes so that, as far as may be, neighbours touch, others do not, and the coast faces south."""

import math
from collections import deque
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise
from random import Random

from engine.core.play import Play
from engine.scenario.hexes import ORIGIN, Hex, around, distance, position
from engine.world import land

_APART, _CROWDED, _LANDLOCKED = 3, 1, 2  # what each fault of a layout costs
_MOVES_EACH, _MOST_MOVES = 1000, 60_000


def lay_out(play: Play) -> None:
    """A province that was given no neighbours lies by its capital, and borders whatever it then touches."""
    provinces = list(play.game.provinces.values())
    number = {province.id: place for place, province in enumerate(provinces)}
    near = [{number[key] for key in province.neighbours} for province in provinces]
    loose = {place for place, province in enumerate(provinces) if not province.neighbours}
    for place in loose:
        owner = provinces[place].owner
        seat = number[play.game.polity(owner).capital] if owner else place
        if (other := seat if seat != place else place - 1) >= 0:
            near[place].add(other)
            near[other].add(place)
    coast = {place for place, province in enumerate(provinces) if province.coastal}
    hexes = Layout(near, coast, loose).hexes()
    charted = dict(zip(hexes, provinces, strict=True))
    for at, province in charted.items():
        province.position = position(at)
    for place in sorted(loose):
        touching = [charted[side] for side in around(hexes[place]) if side in charted]
        for neighbour in (*touching, *(provinces[other] for other in sorted(near[place]))):
            land.join(provinces[place], neighbour)


class Layout:
    """Provinces are numbered from 0. Those in `loose` do not mind whom they touch."""

    def __init__(self, near: Sequence[Collection[int]], coastal: Collection[int], loose: Collection[int]) -> None:
        self._near, self._coastal, self._loose = near, coastal, loose
        self._hex: dict[int, Hex] = {}
        self._on: dict[Hex, int] = {}

    def hexes(self) -> list[Hex]:
        """The same scenario always gets the same map."""
        if not self._near:
            return []
        for province in self._outward():
            self._put(province, self._best_free(province))
        best = min(_turnings(self._anneal(Random(0))), key=self._askew)
        west = min(column for column, _ in best.values())
        return [(best[province][0] - west, best[province][1]) for province in range(len(self._near))]

    def _outward(self) -> list[int]:
        """Each province after one of its neighbours, starting from the best connected."""
        order: dict[int, None] = {}
        for start in sorted(range(len(self._near)), key=lambda province: -len(self._near[province])):
            queue = deque([start])
            while queue:
                if (province := queue.popleft()) not in order:
                    order[province] = None
                    queue += sorted(self._near[province])
        return list(order)

    def _best_free(self, province: int) -> Hex:
        placed = [self._hex[other] for other in self._near[province] if other in self._hex]
        for anchors in (placed, self._on):
            if free := {place for anchor in anchors for place in around(anchor)} - self._on.keys():
                return min(free, key=lambda place: (self._cost(province, place), distance(place, ORIGIN), place))
        return ORIGIN

    def _anneal(self, chance: Random) -> dict[int, Hex]:
        """Move and swap provinces, less and less willing to make things worse, and keep the best that is seen."""
        moves = min(_MOST_MOVES, _MOVES_EACH * len(self._near))
        beside = [[province, *sorted(near)] for province, near in enumerate(self._near)]
        best, above_best = dict(self._hex), 0
        for move in range(moves):
            province = chance.randrange(len(self._near))
            start, end = self._hex[province], chance.choice(around(self._hex[chance.choice(beside[province])]))
            before = self._cost_on(start, end)
            self._swap(start, end)
            worse = self._cost_on(start, end) - before
            if worse > 0 and chance.random() > math.exp(-worse / (0.1 + 1.4 * (1 - move / moves))):
                self._swap(start, end)
            elif (above_best := above_best + worse) < 0:
                best, above_best = dict(self._hex), 0
        return best

    def _askew(self, hexes: Mapping[int, Hex]) -> tuple[int, int]:
        """How much land lies south of the coast; then how far the map is from reading west to east, as listed."""
        coast = [hexes[province] for province in self._coastal]
        inland = sum(place[1] > row for _, row in coast for place in hexes.values())
        across = [2 * hexes[province][0] + hexes[province][1] for province in sorted(hexes)]
        return inland, sum(later < earlier for earlier, later in pairwise(across))

    def _put(self, province: int, place: Hex) -> None:
        self._hex[province], self._on[place] = place, province

    def _swap(self, one: Hex, other: Hex) -> None:
        for province, place in ((self._on.pop(one, None), other), (self._on.pop(other, None), one)):
            if province is not None:
                self._put(province, place)

    def _cost_on(self, *places: Hex) -> int:
        return sum(self._cost(self._on[place], place) for place in places if place in self._on)

    def _cost(self, province: int, place: Hex) -> int:
        near, (column, row) = self._near[province], place
        cost = _APART * sum(distance(place, self._hex[other]) - 1 for other in near if other in self._hex)
        if province not in self._loose:
            touching = (self._on[side] for side in around(place) if side in self._on)
            cost += _CROWDED * sum(other not in near and other not in self._loose for other in touching)
        for step in (1, 2):
            cost += _LANDLOCKED * (province in self._coastal and (column, row + step) in self._on)
            cost += _LANDLOCKED * (self._on.get((column, row - step), -1) in self._coastal)
        return cost


def _turnings(hexes: dict[int, Hex]) -> Iterator[dict[int, Hex]]:
    for _ in range(6):
        yield hexes
        yield {province: (-column - row, row) for province, (column, row) in hexes.items()}  # in a mirror
        hexes = {province: (-row, column + row) for province, (column, row) in hexes.items()}
