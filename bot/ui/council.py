"""A realm's council room, where its players see what each other do."""

from bot.model.change import Change
from bot.text.card import Card
from bot.text.markup import lines, small
from bot.ui.caller import Caller


def echo(caller: Caller, change: Change, did: str, *text: str) -> None:
    """Tells the realm's council room, if it has one, what the caller did."""
    change.post(Card(text=lines(small(f"{caller.name} {did}"), *text)), caller.seat_in(change.campaign).realm)
