"""The card of `/orders`, which every way of giving or changing an order comes back to."""

from bot.text import shared_routes
from bot.text.buttons import GIVE_AN_ORDER, MY_REALM
from bot.text.card import Card, Choice
from bot.text.markup import bold, listed
from bot.text.orders import order_line, terms
from bot.text.routing import PICKED
from bot.ui.caller import Caller
from bot.ui.pages import page_buttons
from bot.ui.turn import ready_button, repeat_button
from engine.base.refusal import Refusal
from engine.core.orders.kind import OrderKind
from engine.core.orders.steps import check
from engine.core.view import View
from engine.handlers import ORDERS
from engine.state.orders import Order


def orders_card(caller: Caller) -> Card:
    view = caller.view
    given = ORDERS.listed(view)
    card = Card(f"Orders of {view.realm.name}", "" if given else "Nothing is ordered yet.", footer=str(view.date))
    for label, kinds in families(view).items():
        alike = ((ORDERS.kinds[order.kind], order) for order in given)
        card.add(label, *(standing_line(view, kind, order) for kind, order in alike if kind in kinds))
    card.add("Idle", listed(officer.styled for officer in ORDERS.idle(view)))
    choices = [Choice(ORDERS.describe(view, order), order.id, terms(view, order)) for order in given]
    card.menus = [shared_routes.order_cancel(PICKED).menu("Cancel an order", choices)]
    card.buttons = [
        GIVE_AN_ORDER,
        *repeat_button(caller),
        *page_buttons(caller, "orders"),
        ready_button(caller),
        MY_REALM,
    ]
    return card


def families(view: View) -> dict[str, list[OrderKind]]:
    """Kinds that share a label are one kind to the player."""
    by_label: dict[str, list[OrderKind]] = {}
    for kind in ORDERS.kinds.values():
        if kind.offered(view):
            by_label.setdefault(kind.label, []).append(kind)
    return by_label


def hindrance(view: View, order: Order) -> str | None:
    try:
        check(view, ORDERS.kinds[order.kind], order)
    except Refusal as refusal:
        return str(refusal)
    return None


def standing_line(view: View, kind: OrderKind, order: Order) -> str:
    if why := hindrance(view, order):
        return f"{bold(kind.describe(view, order))} will lapse as things stand. {why}"
    return order_line(view, order, kind.describe(view, order), kind.preview(view, order))
