"""A crisis in a line, for reminders and reports."""

from collections.abc import Iterator

from bot.text.markup import code, count
from engine.core.view import View
from engine.crises import omens
from engine.crises.situation import situation


def counting_down(view: View) -> Iterator[str]:
    """For a report, which is read every season and so leaves the advice to `/crisis`."""
    if crisis := view.crisis:
        when = "has come" if crisis.round else f"comes in {count(max(1, crisis.omens_left), 'season')}"
        yield f"{crisis.name} {when}. See {code('/crisis')}."


def looming(view: View) -> Iterator[str]:
    if now := situation(view):
        yield f"{f'{now.crisis.name} has come.' if now.crisis.round else omens.warning(now)} See {code('/crisis')}."
