"""The officer that a command is about."""

from bot.ui.caller import Caller
from engine.base.refusal import Refusal
from engine.core.orders.crew import find_officer
from engine.state.officer import Officer


def named_or_own(caller: Caller, typed: str | None) -> Officer:
    """The officer who was named, or else the caller's own Adventurer."""
    if typed:
        return find_officer(caller.view, typed)
    if (key := caller.seat.adventurer) and (own := caller.view.realm.officers.get(key)):
        return own
    raise Refusal("You have no Adventurer of your own. Name an officer.")
