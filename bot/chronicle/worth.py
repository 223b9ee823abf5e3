"""How much a piece of news deserves the table's attention."""

from collections.abc import Sequence

from bot.chronicle.telling import tellings
from engine.core.view import View
from engine.state.events import Event
from engine.state.steps import Step

GRAVE = 6  # Of a player's realm, news of this weight is always told.
GRAVE_ABROAD = 8
NOTABLE = 5

_AT_HOME, _BETWEEN_PLAYERS, _CHOSEN, _ROLLED, _QUOTED = 3, 2, 1, -2, 10
_DICE = (Step.EVENTS, Step.DOMAIN)


def players_in(parties: Sequence[str], view: View) -> list[str]:
    return [key for key in parties if not view.is_rival(key)]


def worth(event: Event, view: View) -> int:
    """What befell the players outranks the same among rivals, and what they did or wrote outranks the dice."""
    players = players_in(event.about, view)
    chosen = event.step in (None, Step.ACT) and event.about[:1] == tuple(players[:1])
    quoted = tellings()[event.kind].quoted
    return (
        event.weight
        + _AT_HOME * bool(players)
        + _BETWEEN_PLAYERS * (len(players) == 2)
        + _CHOSEN * chosen
        + _ROLLED * is_rolled(event)
        + _QUOTED * quoted
    )


def is_rolled(event: Event) -> bool:
    """Whether it is only what the dice brought."""
    return event.step in _DICE and event.weight < GRAVE


def is_grave(event: Event, view: View) -> bool:
    """An open threat to a player's realm is, since a feud or a war may be traced back to it."""
    words = tellings()[event.kind]
    at_home = NOTABLE if words.tone == "cold" else GRAVE
    least = at_home if players_in(event.about, view) else GRAVE_ABROAD
    return event.weight >= least or words.quoted


def at_odds(one: Event, other: Event) -> bool:
    """Whether the same two realms are friends in one and foes in the other."""
    tones = {tellings()[event.kind].tone for event in (one, other)}
    return tones == {"warm", "cold"} and len(set(one.about) & set(other.about)) > 1
