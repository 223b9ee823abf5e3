"""Format 1's world was endless hexes with a sea to the south. It keeps its look, and three more rings to chart."""

import cmath
import math
import zlib
from collections.abc import Iterable
from functools import lru_cache

from engine.state.upgrades.paths import Json, each
from engine.state.upgrades.step import Step

Hex = tuple[int, int]

_SIDES = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
_RINGS = 3
_RADIUS = 1000 / math.sqrt(3)
_BEYOND, _WIDEST = 30, 300  # columns of shore past the last province, and at most either side of the first


def _game(game: Json) -> None:
    sites = _uncharted(game)
    known = sites | _charted(game)
    game["uncharted"] = [
        {
            "position": _position(place),
            "neighbours": [_position(near) for near in _around(place) if near in known],
            "coastal": any(_is_sea(game, near) and near not in known for near in _around(place)),
        }
        for place in sorted(sites)
    ]
    for province in each(game, "provinces.*"):
        province["position"] = _position(province.pop("hex"))
    game.pop("shore", None)


def outlines(game: Json) -> Json:
    """What is saved beside this format-1 game from now on."""
    places = sorted(_charted(game) | _uncharted(game))
    shapes = [{"position": _position(place), "patches": [[_outline(place)]]} for place in places]
    return {"shapes": shapes, "wilds": _wilds(game, places or [(0, 0)]), "endless": True}


def _charted(game: Json) -> set[Hex]:
    return {(province["hex"][0], province["hex"][1]) for province in each(game, "provinces.*")}


def _uncharted(game: Json) -> set[Hex]:
    reached = _charted(game) or {(0, 0)}
    for _ in range(_RINGS):
        reached |= {near for place in reached for near in _around(place) if not _is_sea(game, near)}
    return reached - _charted(game)


def _wilds(game: Json, places: list[Hex]) -> list[list[list[list[int]]]]:
    """The hexes along the shore, and one great patch for all that lies north of them."""
    shore, far = game.get("shore", []), 10**6
    west, east = max(-_WIDEST, places[0][0] - _BEYOND), min(_WIDEST, places[-1][0] + _BEYOND)
    last = max(-_WIDEST, min(shore) - 1) if shore else far
    south = min(far, _position((0, last))[1])
    columns = range(west, east) if shore else ()
    coast = [(x, y) for x in columns for y in range(last, min(last + _BEYOND, shore[x % len(shore)] + 1))]
    return [[[[-far, -far], [far, -far], [far, south], [-far, south]]], *([_outline(place)] for place in coast)]


def _is_sea(game: Json, place: Hex) -> bool:
    shore = game.get("shore")
    return bool(shore and place[1] > shore[place[0] % len(shore)])


def _around(place: Hex) -> list[Hex]:
    return [(place[0] + column, place[1] + row) for column, row in _SIDES]


def _position(place: Hex) -> list[int]:
    return [1000 * place[0] + 500 * place[1], 866 * place[1]]


@lru_cache(maxsize=2048)
def _outline(place: Hex) -> list[list[int]]:
    points = (point * _RADIUS for side in range(6) for point in _edge(place, side)[:-1])
    return [[round(point.real), round(point.imag)] for point in points]


def _edge(place: Hex, side: int) -> list[complex]:
    """Clockwise, in hex radii. The hex beyond has the same points backward."""
    ring = _around(place)
    if side >= 3:
        return _edge(ring[side], side - 3)[::-1]
    start, end = _corner((place, ring[side - 1], ring[side])), _corner((place, ring[side], ring[side + 1]))
    return [start, *(start + (end - start) * step / 4 + 0.085 * _scatter(place, side, step) for step in (1, 2, 3)), end]


def _corner(meeting: Iterable[Hex]) -> complex:
    hexes = sorted(meeting)
    return sum(complex(*_position(place)) for place in hexes) / 3 / _RADIUS + 0.11 * _scatter(hexes)


def _scatter(*key: object) -> complex:
    number = zlib.crc32(repr(key).encode()) * 2654435761 >> 16
    return cmath.rect(math.sqrt(number % 256 / 255), (number >> 8) % 256 * math.tau / 256)


STEP = Step(covers=("game.shore*", "game.provinces.*.hex*", "game.provinces.*.position*"), game=_game)
