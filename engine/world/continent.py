"""Makes a continent by laying out the homelands first and the coast last, so that every start is as good as the next.

Each homeland is three provinces that all touch. It borders an earlier homeland, its rivals, water, and land to settle.
"""

import heapq
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import isqrt

from engine.base.dice import Dice
from engine.state.geography import SPACING, Homeland, Position, Site, apart
from engine.world.lattice import Cell, Lattice

RIVAL_PROVINCES = 3
_FIRST_NEIGHBOURS = 4  # how many of the first rivals border the first realm
_ELBOW_ROOM = 5  # cells beside a homeland that no earlier one touches: three rivals, water, and land to settle
_LIKE_A_NEIGHBOUR = 45  # the chance in 100 that a site has the terrain of the one beside it


@dataclass
class Continent:
    sites: list[Site]
    homelands: list[Homeland]
    islands: list[list[Position]]


@dataclass
class _Home:
    cells: list[Cell]
    room: set[Cell]  # beside it, and beside no earlier homeland
    rivals: list[list[Cell]] = field(default_factory=list)
    to_settle: list[Cell] = field(default_factory=list)


def plan(dice: Dice, terrains: Sequence[str], homelands: int, first_rivals: int, rivals_each: int) -> Continent:
    """The first homeland has plots for `first_rivals`, and each later one borders `rivals_each` plots."""
    while not (planner := _Planner(dice)).place_homes(homelands, min(first_rivals, _FIRST_NEIGHBOURS)):
        pass  # The homelands boxed each other in.
    planner.surround_later_homes(rivals_each)
    planner.add_far_rivals(first_rivals - _FIRST_NEIGHBOURS)
    planner.grow_capes(3 * homelands)
    islands = [planner.raise_island() for _ in range(1 + homelands // 4 + dice.d(2) if homelands > 1 else 0)]
    return planner.continent(terrains, islands)


class _Planner:
    def __init__(self, dice: Dice) -> None:
        self._dice, self._lattice = dice, Lattice(dice)
        self._homes: list[_Home] = []
        self._land: set[Cell] = set()
        self._water: set[Cell] = set()  # what must stay so
        self._taken: set[Cell] = set()  # land that has a use

    def place_homes(self, count: int, first_neighbours: int) -> bool:
        lattice = self._lattice
        # Distance is measured from two poles, which draws the land out in a different way for each seed.
        reach = SPACING * isqrt(count)
        poles = [(self._dice.d(2 * reach) - reach, self._dice.d(2 * reach) - reach) for _ in range(2)]
        waiting = [(0, cells) for cells in sorted(lattice.triangles((0, 0)))]
        seen = {cells for _, cells in waiting}
        while waiting and len(self._homes) < count:
            _, cells = heapq.heappop(waiting)
            if not self._settle(cells):
                continue
            if len(self._homes) == min(2, count):  # The first rivals get their land before later homelands hem them in.
                self._let_in_the_sea(self._homes[0])
                self._share_out(self._homes[0], first_neighbours)
                self._widen(self._homes[0].rivals, self._homes[-1].room if count > 1 else set())
            for beside in sorted({each for cell in lattice.ring(cells) for each in lattice.triangles(cell)} - seen):
                if self._taken.isdisjoint(beside):
                    seen.add(beside)
                    far = min(isqrt(apart(lattice.position(beside[0]), pole)) for pole in poles)
                    heapq.heappush(waiting, (far + self._dice.d(SPACING), beside))
        return len(self._homes) == count

    def _settle(self, cells: Sequence[Cell]) -> bool:
        ring = self._lattice.ring(cells)
        room = ring - self._land - self._water
        # One more than it needs, to give way to the next homeland. The first has one more rival, too.
        if len(room) <= _ELBOW_ROOM + 2 * (not self._homes) or (self._taken | self._water).intersection(cells):
            return False
        waiting = ((number, home) for number, home in enumerate(self._homes) if not home.to_settle)
        if any(len(home.room.difference(cells)) < _ELBOW_ROOM + (not number) for number, home in waiting):
            return False
        for home in self._homes:
            home.room.difference_update(cells)
        self._homes.append(_Home(list(cells), room))
        self._taken.update(cells)
        self._land.update(cells, room)
        return True

    def surround_later_homes(self, rivals_each: int) -> None:
        later = self._homes[1:]
        for home in later:
            self._let_in_the_sea(home)
        for home in later:
            ring = self._lattice.ring(home.cells)
            there = sum(not ring.isdisjoint(plot) for earlier in self._homes for plot in earlier.rivals)
            # It makes friends of rivals that are there already, but its enemy may have to be made.
            self._share_out(home, max(min(1, rivals_each), rivals_each - there))
        self._widen([plot for home in self._homes for plot in home.rivals], set())

    def add_far_rivals(self, count: int) -> None:
        for _ in range(count):
            self._homes[0].rivals.append(plot := [self._take(self._shore(), nearest=True)])
            self._widen([plot], set())

    def _share_out(self, home: _Home, rivals: int) -> None:
        room = self._dice.shuffled(sorted(home.room - self._water))
        # The most hemmed-in is left to settle, since a rival needs land behind it.
        claimed = self._taken.union(self._water, *(each.room for each in self._homes if not each.to_settle))
        room.sort(key=lambda cell: len(set(self._lattice.near(cell)) - claimed))
        home.to_settle, home.rivals = room[:1], [[cell] for cell in room[:0:-1][:rivals]]
        self._taken.update(home.to_settle, *home.rivals)

    def _let_in_the_sea(self, home: _Home) -> None:
        """By the shortest way from the ocean, which makes a gulf. Failing any way, it is a lake."""
        lattice = self._lattice
        if self._water.isdisjoint(lattice.ring(home.cells)):
            ways = {cell: self._way_out(cell) for cell in sorted(home.room)}
            shores = {cell: len(set(home.cells).intersection(lattice.near(cell))) for cell in ways}
            cove = min(ways, key=lambda cell: (shores[cell], not ways[cell], len(ways[cell])))
            self._water.update([cove], ways[cove])
            self._land.remove(cove)
        home.cells.sort(key=lambda cell: not self._water.isdisjoint(lattice.near(cell)))

    def _way_out(self, start: Cell) -> list[Cell]:
        """Cells of water that lead from here to where no land is near."""
        ways, queue = {start: list[Cell]()}, deque([start])
        while queue:
            near = self._lattice.near(cell := queue.popleft())
            if self._land.isdisjoint(near):
                return ways[cell] + near
            for step in near:
                if step not in self._land and step not in ways:
                    ways[step] = [*ways[cell], step]
                    queue.append(step)
        return []

    def _widen(self, plots: list[list[Cell]], sparing: set[Cell]) -> None:
        """The plot with least room chooses first, and takes what the others want least."""
        while True:
            kept = self._taken | self._water | sparing
            short = (plot for plot in plots if len(plot) < RIVAL_PROVINCES)
            rooms = [(room, plot) for plot in short if (room := self._lattice.ring(plot) - kept)]
            if not rooms:
                return
            room, plot = min(rooms, key=lambda each: (len(each[0]), len(each[1])))
            wanted = {cell: sum(cell in other for other, _ in rooms) for cell in room}
            least = min(wanted.values())
            plot.append(self._take((cell for cell in room if wanted[cell] == least), nearest=len(plot) > 1))

    def _shore(self) -> set[Cell]:
        return self._lattice.ring(self._land) - self._water

    def _take(self, cells: Iterable[Cell], *, nearest: bool = False) -> Cell:
        choices = sorted(cells, key=lambda cell: (apart(self._lattice.position(cell), (0, 0)), cell))
        cell = choices[0] if nearest else self._dice.pick(choices)
        self._land.add(cell)
        self._taken.add(cell)
        return cell

    def grow_capes(self, cells: int) -> None:
        """Unclaimed land. Any hole that no homeland needs is filled first."""
        self._land.update([cell for cell in self._shore() if self._land.issuperset(self._lattice.near(cell))])
        for _ in range(cells):
            self._take(self._shore())

    def raise_island(self) -> list[Cell]:
        lattice = self._lattice
        shallows = lattice.ring(self._land) | self._land
        offing = lattice.ring(shallows)
        first, *later = self._homes
        kept = {*first.cells, *first.to_settle}.union(
            *(cells for home in later for cells in (home.cells, home.to_settle, *home.rivals))
        )

        def faces_open_land(cell: Cell) -> bool:
            near = self._land & lattice.ring(lattice.near(cell))
            return (
                min(sorted(near), key=lambda other: apart(lattice.position(cell), lattice.position(other))) not in kept
            )

        choices = self._inmost(offing)
        island = [
            self._dice.pick(list(filter(faces_open_land, choices)) or choices)
        ]  # Its crossing must land somewhere.
        if self._dice.chance(50) and (beside := offing.intersection(lattice.near(island[0]))):
            island.append(min(beside))
        self._land.update(island)
        return island

    def _inmost(self, cells: set[Cell]) -> list[Cell]:
        """The third of them that would widen the map least."""
        xs, ys = zip(*map(self._lattice.position, self._land), strict=True)
        middle = (min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2
        return sorted(cells, key=lambda cell: (apart(self._lattice.position(cell), middle), cell))[: len(cells) // 3]

    def continent(self, terrains: Sequence[str], islands: list[list[Cell]]) -> Continent:
        lattice, sites = self._lattice, dict[Cell, Site]()

        def at(cells: Iterable[Cell]) -> list[Position]:
            return [lattice.position(cell) for cell in cells]

        for cell in sorted(self._land):
            near = [other for other in lattice.near(cell) if other in self._land]
            like = [sites[other].terrain for other in near if other in sites]
            sites[cell] = Site(
                position=lattice.position(cell),
                neighbours=at(near),
                coastal=len(near) < len(lattice.near(cell)),
                terrain=self._dice.pick(like if like and self._dice.chance(_LIKE_A_NEIGHBOUR) else terrains),
            )
        homelands = [
            Homeland(provinces=at(home.cells), rivals=list(map(at, home.rivals)), to_settle=at(home.to_settle))
            for home in self._homes
        ]
        return Continent(list(sites.values()), homelands, list(map(at, islands)))
