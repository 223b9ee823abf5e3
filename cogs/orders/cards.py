"""The card of `/orders`, which every way of giving or changing an order comes back to."""

from bot.text import shared_routes
from bot.text.buttons import GIVE_AN_ORDER, MY_REALM, PLAY_ON
from bot.text.card import Card, Choice
from bot.text.markup import listed
from bot.text.orders import LOCKED, standing_line, terms
from bot.text.routing import PICKED
from bot.ui.caller import Caller
from bot.ui.pages import page_buttons
from bot.ui.turn import noting_away, ready_button, repeat_button
from engine.base.refusal import Refusal
from engine.core.gate import check_may_act
from engine.core.orders.kind import OrderKind
from engine.core.view import View
from engine.handlers import ORDERS


def orders_card(caller: Caller) -> Card:
    view = caller.view
    given, season = ORDERS.listed(view), ORDERS.reckon(view)
    card = Card(
        f"Orders of {view.realm.name}",
        "" if given or barred(view) else "Nothing is ordered yet.",
        footer=str(view.date),
    )
    for label, kinds in families(view).items():
        card.add(label, *(standing_line(season, one.order) for one in season.entries if one.kind in kinds))
    if view.realm.standing:
        card.add("Idle", listed(officer.styled for officer in ORDERS.idle(view)))
    if shut := barred(view):
        card.buttons = [ready_button(caller), MY_REALM] if view.realm.standing else [PLAY_ON]
        return card.noting(shut)
    choices = [Choice(ORDERS.describe(view, order), order.id, terms(view, order)) for order in given]
    card.menus = [
        shared_routes.order_cancel(PICKED).menu("Cancel an order", choices),
        shared_routes.order_line(PICKED).menu("Add a line of your own to…", choices),
    ]
    card.buttons = [
        GIVE_AN_ORDER,
        *repeat_button(caller),
        *page_buttons(caller, "orders"),
        ready_button(caller),
        MY_REALM,
    ]
    return noting_away(caller, card)


def barred(view: View) -> str | None:
    """Why no order can be given or changed, if that is how things stand."""
    try:
        check_may_act(view.realm)
    except Refusal as refusal:
        return LOCKED if view.realm.standing else str(refusal)
    return None


def families(view: View) -> dict[str, list[OrderKind]]:
    """Kinds that share a label are one kind to the player."""
    by_label: dict[str, list[OrderKind]] = {}
    for kind in ORDERS.kinds.values():
        if kind.offered(view):
            by_label.setdefault(kind.label, []).append(kind)
    return by_label
