"""Seas, which join coasts. Two provinces that face each other across one are neighbours in every rule."""

from collections.abc import Iterable
from itertools import combinations

from engine.core.play import Play
from engine.state.game import Game
from engine.state.geography import SPACING, apart
from engine.state.province import Province
from engine.world import land

_NARROW = 5 * SPACING // 2
_LONG_WAY_ROUND = 4  # borders and crossings
_ONE_SEA = 3 * SPACING  # Crossings that begin so near each other are over the same water.


def join(play: Play, one: Province, other: Province, sea: str | None = None) -> None:
    """Open a crossing, over the sea of this name or else the nearest."""
    if other.id not in one.neighbours:
        one.seas[other.id] = other.seas[one.id] = sea or _name(play, one, other)
        one.coastal = other.coastal = True
        land.join(one, other)


def join_coasts(play: Play, coasts: Iterable[Province] | None = None) -> None:
    """Join each island to the nearest coast, and any two coasts that are close by water and far by land.

    `coasts` lie on one body of water, and are all that are coastal unless given.
    """
    game = play.game
    shore = [each for each in game.provinces.values() if each.coastal] if coasts is None else coasts
    landmass = landmasses(game)
    for one, other in sorted(combinations(shore, 2), key=lambda pair: apart(pair[0].position, pair[1].position)):
        if (here := landmass[one.id]) is not (there := landmass[other.id]):
            join(play, one, other)
            here |= there
            landmass |= dict.fromkeys(there, here)
        elif _face_each_other(game, one, other) and other.id not in _within(game, one, _LONG_WAY_ROUND):
            join(play, one, other)


def _face_each_other(game: Game, one: Province, other: Province) -> bool:
    """They are close, and no third province lies even roughly between them."""
    span = apart(one.position, other.position)
    thirds = (each.position for each in game.provinces.values() if each is not one and each is not other)
    return span <= _NARROW**2 and all(apart(at, one.position) + apart(at, other.position) > span for at in thirds)


def _within(game: Game, start: Province, steps: int) -> set[str]:
    reached, edge = {start.id}, {start.id}
    while edge and steps:
        edge = {near for key in edge for near in game.provinces[key].neighbours} - reached
        reached |= edge
        steps -= 1
    return reached


def landmasses(game: Game) -> dict[str, set[str]]:
    """For each province, all that can be reached from it."""
    found: dict[str, set[str]] = {}
    for key, province in game.provinces.items():
        if key not in found:
            reached = _within(game, province, len(game.provinces))
            found |= dict.fromkeys(reached, reached)
    return found


def _name(play: Play, one: Province, other: Province) -> str:
    named = [
        (apart(each.position, one.position), sea) for each in play.game.provinces.values() for sea in each.seas.values()
    ]
    if named and min(named)[0] <= _ONE_SEA**2:
        return min(named)[1]
    kind = "Sound" if apart(one.position, other.position) <= _NARROW**2 else "Sea"
    names = [f"{start} {kind}" for start in play.rules.names.place_starts]
    unused = [name for name in names if all(name != sea for _, sea in named)]
    return play.dice("sea", "world", one.id, other.id).pick(unused or names)
