"""Each realm's colour."""

import math
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from engine.base.colours import blend
from engine.core.known import KnownRealm
from engine.core.view import View

# These stay apart from each other, and from unclaimed land, under each of the three kinds of colour blindness.
COLOURS = ("#de6058", "#7f8be8", "#ffd25b", "#95e8fe", "#e39043", "#de97bc", "#b8e68f", "#8a6ca3", "#4fb681")
PALETTE = (*COLOURS, "#b9b9b9", "#8a6a45", "#6d7f86")  # The last are for a realm whose neighbours wear all nine.
_A_PLAYERS_CLAIM = 4  # A player's colour is as much in use as one that so many rivals wear.
_DARKEST = 0.22  # in luminance. Ink then has a contrast of 4.5 with the land
_ALIKE = 70  # the distance in RGB under which two colours are taken for one


@lru_cache(maxsize=256)
def readable(colour: str) -> str:
    """The colour, made as much paler as it must be for names and symbols in ink to stand out on it."""
    tints = (blend(colour, "#ffffff", share / 20) for share in range(21))
    return next(tint for tint in tints if _luminance(tint) >= _DARKEST)


def _luminance(colour: str) -> float:
    levels = zip(bytes.fromhex(colour[1:]), (0.2126, 0.7152, 0.0722), strict=True)
    return sum(weight * math.pow(level / 255, 2.2) for level, weight in levels)


def _like(own: str) -> set[int]:
    """The places in the palette that could be taken for it."""
    apart = (math.dist(bytes.fromhex(readable(own)[1:]), bytes.fromhex(colour[1:])) for colour in PALETTE)
    return {place for place, distance in enumerate(apart) if distance < _ALIKE}


def colours(view: View, before: Mapping[str, int]) -> dict[str, int]:
    """Each realm's place in the palette. It keeps what it wore `before`, unless a new neighbour wears that too."""
    held = {land.id: land.owner for land in view.lands.values() if land.owner}
    chosen = {key: _like(polity.colour) for key, polity in view.polities.items() if polity.colour}
    worn: dict[str, int] = {}
    uses: Counter[int] = Counter()

    def dress(polity: KnownRealm, choices: list[int]) -> None:
        ring = (near for key in polity.provinces for near in view.lands[key].neighbours)
        beside = {held[near] for near in ring if near in held} - {polity.id}
        taken = {worn.get(key) for key in beside}.union(*(chosen.get(key, ()) for key in beside))
        if polity.id not in worn and (free := [colour for colour in choices if colour not in taken]):
            worn[polity.id] = free[0]
            uses[free[0]] += 1 if polity.is_rival else _A_PLAYERS_CLAIM

    for polity in view.polities.values():
        if polity.id in before:
            dress(polity, [before[polity.id]])
    for polity in view.polities.values():
        # Realms choose from one end and rivals from the other, so that a founding before the first tick moves nobody.
        liked = sorted(range(len(COLOURS)), key=lambda colour: (uses[colour], -colour if polity.is_rival else colour))
        dress(polity, [*liked, *range(len(COLOURS), len(PALETTE))])
    return {key: worn.get(key, len(COLOURS)) for key in view.polities}
