"""`/orders`: what is ordered, cancelling it, and repeating last season's."""

from collections.abc import Iterator
from dataclasses import replace

from bot.model.change import Change
from bot.text import shared_routes
from bot.text.card import Card
from bot.text.markup import bold, bullets, code, count, lines
from bot.text.routing import checksum
from bot.ui import Caller, Cog
from bot.ui.council import echo
from bot.ui.ordering import giver, withdraw
from bot.ui.turn import next_menu
from cogs.orders import routes
from cogs.orders.cards import orders_card
from engine.core.orders.book import Repeated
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
    return await _repeat(caller, None)


@cog.action(routes.repeat_priced, stale=orders_card)
async def repeat_priced(caller: Caller, mark: int) -> Card:
    return await _repeat(caller, mark)


async def _repeat(caller: Caller, agreed: int | None) -> Card:
    """`agreed` is the checksum of the prices that the player was shown."""

    def again(change: Change) -> Repeated:
        play, realm, by = change.play, caller.realm_in(change), giver(caller, change.campaign)
        done = ORDERS.repeat(play, realm, by)
        if done.quoted and checksum(*done.quoted) == agreed:
            rest = ORDERS.repeat(play, realm, by, done.quoted)
            done = replace(rest, placed=[*done.placed, *rest.placed])
        if done.placed:
            echo(caller, change, "repeated last season's orders", bullets(each.description for each in done.placed))
        return done

    done = await caller.change(again)
    anything = done.placed or done.quoted or done.refused
    card = orders_card(caller).noting(
        lines(
            f"Repeated {count(len(done.placed), 'order')}." if anything else "They are all given already.",
            "These have a price, so they wait for your word:" if done.quoted else None,
            bullets(done.quoted),
            "These could not be given:" if done.refused else None,
            bullets(done.refused),
        )
    )
    if done.quoted:
        card.buttons.insert(0, routes.repeat_priced(checksum(*done.quoted)).button("Repeat those too", style="success"))
    card.menus += next_menu(caller)
    return card
