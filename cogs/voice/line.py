"""A line of the player's own on an order."""

from bot.model.change import Change
from bot.text import shared_routes
from bot.text.card import Card
from bot.text.markup import bold
from bot.ui import Caller, Cog, Field, Form
from bot.ui.council import echo
from bot.ui.ordering import giver
from cogs.orders.cards import orders_card
from cogs.voice import routes
from engine.core.orders.lines import LINE_LIMIT, speaker
from engine.handlers import ORDERS
from engine.state.orders import Order
from engine.voice import order_lines

cog = Cog("Lines on orders")

_COVERT = "This is done in secret, so only your realm and the GM will read it."
_OPEN = "It is told with the result: in the chronicle if that makes news, or else in your report."


def _who_hears(caller: Caller, order: Order) -> str:
    view, kind = caller.view, ORDERS.kinds[order.kind]
    if other := view.names.get(kind.put_to(order) or ""):
        return f"{other} will hear it, and everyone if this makes news."
    return _COVERT if kind.is_covert(view, order) else _OPEN


@cog.action(shared_routes.order_line, stale=orders_card)
async def ask(caller: Caller, order_id: str) -> Form:
    view = caller.view
    order = order_lines.own_order(view.realm, order_id, giver(caller))
    label = f"What {speaker(view.realm, order.officer)} says"
    line = Field(label, order.line, hint=_who_hears(caller, order), required=False, long=True, limit=LINE_LIMIT)
    return routes.line_written(order_id, line=line).form(ORDERS.describe(view, order))


@cog.action(routes.line_written, stale=orders_card)
async def written(caller: Caller, order_id: str, line: str) -> Card:
    def save(change: Change) -> Order:
        realm, by = caller.realm_in(change), giver(caller, change.campaign)
        order_lines.write_line(change.play, realm, order_id, line, by)
        order = order_lines.own_order(realm, order_id, by)
        if order.line:
            what = bold(ORDERS.describe(change.play.view(realm), order))
            echo(caller, change, "added a line to an order", f"{what}: “{order.line}”")
        return order

    order = await caller.change(save)
    return orders_card(caller).noting(
        f"Saved. {_who_hears(caller, order)}" if order.line else "That order has no line now."
    )
