"""`/orders`: what is ordered, cancelling it, and repeating last season's."""

from collections.abc import Iterator

from bot.model.change import Change
from bot.text import shared_routes
from bot.text.card import Card
from bot.text.markup import bold, bullets, code, count, lines
from bot.ui import Caller, Cog
from bot.ui.council import echo
from bot.ui.ordering import giver, withdraw
from bot.ui.turn import next_menu
from cogs.orders.cards import orders_card
from engine.core.view import View
from engine.handlers import ORDERS

cog = Cog("Orders")


def lapsing(view: View) -> Iterator[str]:
    for entry in ORDERS.reckon(view).entries:
        if entry.lapse:
            yield f"{bold(ORDERS.describe(view, entry.order))} will lapse as things stand. See {code('/orders')}."


@cog.command("orders")
@cog.action(shared_routes.orders)
async def orders(caller: Caller) -> Card:
    """See what is ordered and who is idle; give, cancel or repeat orders."""
    return orders_card(caller)


@cog.action(shared_routes.order_cancel, stale=orders_card)
async def cancel(caller: Caller, order: str) -> Card:
    news = await withdraw(caller, order)
    return orders_card(caller).noting(news)


@cog.action(shared_routes.order_repeat, stale=orders_card)
async def repeat(caller: Caller) -> Card:
    def again(change: Change) -> str:
        placed, refused = ORDERS.repeat(change.play, caller.realm_in(change), giver(caller, change.campaign))
        if placed:
            echo(caller, change, "repeated last season's orders", bullets(each.description for each in placed))
        done = f"Repeated {count(len(placed), 'order')}." if placed or refused else "They are all given already."
        return lines(done, "These could not be given:" if refused else None, bullets(refused))

    news = await caller.change(again)
    card = orders_card(caller).noting(news)
    card.menus += next_menu(caller)
    return card
