"""New land, for a world that has no room left."""

from collections.abc import Collection, Iterable
from itertools import count

from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.state.game import Game
from engine.state.geography import MOST_PROVINCES, SPACING, Position, Site, apart
from engine.state.province import Province
from engine.world import continent, land, seas

_CHANNEL = 2 * SPACING  # between the middles of the nearest old and new provinces
_BEARINGS = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if 2 in (abs(x), abs(y))]


def raise_homeland(play: Play, near: Collection[Position] = ()) -> None:
    """An island with room for one realm and its rivals, as near to these, or to the players, as open water allows."""
    game, rivals = play.game, play.game.rival_neighbours
    island = continent.plan(play.dice("overseas", "world"), play.rules.world.terrains, 1, rivals, rivals)
    players = [province.position for realm in play.realms() for province in game.lands(realm)]
    move = _Move(game, [site.position for site in island.sites], near or players)
    (homeland,) = island.homelands
    homeland.provinces, homeland.to_settle = move(homeland.provinces), move(homeland.to_settle)
    homeland.rivals = list(map(move, homeland.rivals))
    for site in island.sites:
        (site.position,), site.neighbours = move([site.position]), move(site.neighbours)
    game.uncharted += island.sites
    game.homelands.append(homeland)
    open_crossing(play, [site.position for site in island.sites])


def raise_islet(play: Play, near: Collection[Position]) -> Position:
    """One province."""
    (place,) = _Move(play.game, [(0, 0)], near)([(0, 0)])
    play.game.uncharted.append(Site(position=place, coastal=True))
    open_crossing(play, [place])
    return place


def open_crossing(play: Play, island: Collection[Position], avoiding: Iterable[list[Position]] = ()) -> None:
    """Chart the shortest way between an island and any other coast that is not set aside."""
    kept = land.set_aside(play.game).union(*avoiding)
    places = [each for each in _places(play.game) if each.position not in kept]
    here = [each for each in places if each.position in island]
    there = [each for each in places if each.position not in island]
    pairs = [(one.position, other.position) for one in _coasts(here) for other in _coasts(there)]
    if pairs:
        one, other = (land.chart(play, end) for end in min(pairs, key=lambda pair: apart(*pair)))
        seas.join(play, one, other)


def _places(game: Game) -> list[Province | Site]:
    return [*game.provinces.values(), *game.uncharted]


def _coasts(places: list[Province | Site]) -> list[Province | Site]:
    return [place for place in places if place.coastal] or places


class _Move:
    """Takes positions about (0, 0) to the open water that is nearest to `near`."""

    def __init__(self, game: Game, island: Collection[Position], near: Collection[Position]) -> None:
        self._old, self._island = _places(game), island
        if len(self._old) + len(island) > MOST_PROVINCES:
            raise Refusal(f"A map holds {MOST_PROVINCES:,} provinces, and this one is full.")
        wanted = near or [(0, 0)]
        self._from = sum(x for x, _ in wanted) // len(wanted), sum(y for _, y in wanted) // len(wanted)
        self._by = min(map(self._offshore, _BEARINGS), key=self._fault)

    def __call__(self, places: Iterable[Position]) -> list[Position]:
        return [(x + self._by[0], y + self._by[1]) for x, y in places]

    def _offshore(self, bearing: Position) -> Position:
        """The first place on this bearing that has all the old land behind it, and a channel between."""
        east, south = bearing
        length = east**2 + south**2
        rear = min(x * east + y * south for x, y in self._island)
        start = self._from[0] * east + self._from[1] * south
        front = max((each.position[0] * east + each.position[1] * south for each in self._old), default=start)
        gap = next(gap for gap in count(0, SPACING // 4) if gap**2 >= _CHANNEL**2 * length)
        steps = (front + gap - rear - start) // length
        return self._from[0] + east * steps, self._from[1] + south * steps

    def _fault(self, place: Position) -> tuple[bool, int]:
        nearest = min(self._old, key=lambda each: apart(each.position, place), default=None)
        return bool(nearest and not nearest.coastal), apart(place, self._from)
