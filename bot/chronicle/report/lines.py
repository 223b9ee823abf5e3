"""Events as plain lines, for reports and for the replies to deeds."""

from collections.abc import Iterable
from itertools import groupby

from bot.chronicle import telling
from bot.text.markup import small
from engine.core.ledger import Changed
from engine.core.view import View
from engine.state.events import Event, facts_of


def outcome(events: Iterable[Event], view: View, *, under: str = "") -> list[str]:
    """The lines that tell a reader what came of something. Changes with one reason share a line.

    A reason that is the title which the lines stand `under` is not said again.
    """
    told: list[str] = []
    seen = (event for event in events if event.audience.includes(view.reader))
    for reason, together in groupby(seen, lambda event: event.fact.reason if isinstance(event.fact, Changed) else None):
        if reason is None:
            told += filter(None, map(telling.line, together))
        else:
            moves = ", ".join(moved(change, view) for change in facts_of(Changed, together))
            told.append(small(moves if reason == under else f"{reason}: {moves}"))
    return told


def moved(change: Changed, view: View) -> str:
    """`Coin 100 → 152`, or `Greyford: Unrest 20 → 25`."""
    whose = "" if change.holder == view.reader else f"{change.holder_name} "
    return f"{whose}{change.label} {change.was} → {change.now}"
