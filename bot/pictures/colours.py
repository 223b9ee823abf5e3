"""Each realm's colour."""

from collections import Counter
from collections.abc import Mapping

from engine.core.view import KnownRealm, View

# These stay apart from each other, and from unclaimed land, under each of the three kinds of colour blindness.
COLOURS = ("#de6058", "#7f8be8", "#ffd25b", "#95e8fe", "#e39043", "#de97bc", "#b8e68f", "#8a6ca3", "#4fb681")
PALETTE = (*COLOURS, "#b9b9b9", "#8a6a45", "#6d7f86")  # The last are for a realm whose neighbours wear all nine.
_A_PLAYERS_CLAIM = 4  # A player's colour is as much in use as one that so many rivals wear.


def colours(view: View, before: Mapping[str, int]) -> dict[str, int]:
    """Each realm's place in the palette. It keeps what it wore `before`, unless a new neighbour wears that too."""
    held = {land.id: land.owner for land in view.lands.values() if land.owner}
    worn: dict[str, int] = {}
    uses: Counter[int] = Counter()

    def dress(polity: KnownRealm, choices: list[int]) -> None:
        ring = (near for key in polity.provinces for near in view.lands[key].neighbours)
        taken = {worn.get(held[near]) for near in ring if near in held}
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
