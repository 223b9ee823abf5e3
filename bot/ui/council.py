"""A realm's council room, where its players see what each other do."""

from bot.model.change import Change
from bot.text.card import Card
from bot.text.markup import lines, mention, small
from bot.ui.caller import Caller


def echo(caller: Caller, change: Change, did: str, *text: str) -> None:
    """Tells the realm's council room, if it has one, what the caller did. One who was away has taken a hand."""
    seat = caller.seat_in(change.campaign)
    # After an undo the dice are known, and dismissing the steward would be a way to change the orders.
    if seat.away and not caller.realm_in(change).orders_locked:
        seat.away = seat.ready = False
    change.post(Card(text=lines(small(f"{mention(caller.id)} {did}"), *text)), seat.realm)
