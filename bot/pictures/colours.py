"""Each realm's colour."""

from bot.pictures.canvas import WHITE, blend
from bot.pictures.survey import Ground, Survey
from engine.world.hexes import around

# These stay apart from each other, and from unclaimed land, under each of the three kinds of colour blindness.
COLOURS = ("#de6058", "#7f8be8", "#ffd25b", "#95e8fe", "#e39043", "#de97bc", "#b8e68f", "#8a6ca3", "#4fb681")
_RESERVE = ("#b9b9b9", "#8a6a45", "#6d7f86")  # for a realm whose neighbours wear all nine


def colours(ground: Ground, survey: Survey) -> dict[str, str]:
    """A realm wears the colour that its id gives it, unless a neighbour with a better right wears that already.

    So a colour changes only when a new border would have made two neighbours alike.
    """
    owners = survey.owners
    held = {land.hex: owners[land.id] for land in ground.lands if land.id in owners}
    neighbours: dict[str, set[str]] = {power.id: set() for power in survey.powers}
    for place, owner in held.items():
        neighbours[owner] |= {held[near] for near in around(place) if near in held} - {owner}
    wishes = {power.id: _wishes(power.id, power.is_rival) for power in survey.powers}
    worn: dict[str, str] = {}
    for power in survey.powers:
        taken = {worn.get(near) for near in neighbours[power.id]}
        wanted = {wishes[near][0] for near in neighbours[power.id]}
        first, *others = wishes[power.id]
        choices = (first, *sorted(others, key=wanted.__contains__), *_RESERVE)
        worn[power.id] = next((colour for colour in choices if colour not in taken), _RESERVE[0])
    return worn


def wash(colour: str) -> str:
    """The paler tone that fills a realm's provinces, for names to be read against."""
    return blend(colour, WHITE, 0.24)


def _wishes(power_id: str, is_rival: bool) -> list[str]:
    """Realms count from one end of the colours and rivals from the other, so that a small world has none twice."""
    number = int("0" + "".join(filter(str.isdecimal, power_id))[-6:])
    first = -number if is_rival else number - 1
    return [COLOURS[(first + 4 * step) % len(COLOURS)] for step in range(len(COLOURS))]
