"""The line about a crisis that reminders and reports share."""

from collections.abc import Iterator

from bot.text.markup import code
from engine.core.view import View
from engine.crises import omens
from engine.crises.situation import situation


def looming(view: View) -> Iterator[str]:
    if now := situation(view):
        yield f"{f'{now.crisis.name} has come.' if now.crisis.round else omens.warning(now)} See {code('/crisis')}."
