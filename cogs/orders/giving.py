"""Giving an order from buttons: a name (by way of its kind, unless it is a likely one), a target, an amount."""

from bot.text.buttons import MY_ORDERS, MY_REALM
from bot.text.card import Button, Card, Choice, Menu
from bot.text.markup import bullets, lines, listed
from bot.text.orders import LOCKED
from bot.ui import Caller, Field, Form, action
from bot.ui.actions import Response, perform
from bot.ui.choosing import name_choices, target_choices
from bot.ui.ordering import giver, offered, place
from bot.ui.turn import chances, ready_button, repeat_button
from cogs.orders.listing_cards import families, orders_card
from engine.base.refusal import Refusal
from engine.core.orders.kind import OrderKind
from engine.core.view import View
from engine.handlers import ORDERS
from engine.house.orders import HOUSE_ACTIONS
from engine.state.orders import Order


@action("order.kinds")
async def give_an_order(caller: Caller) -> Card:
    view = caller.view
    if view.realm.orders_locked:
        return orders_card(caller).noting(LOCKED)
    open_now = list(chances(caller))
    kinds = [
        Choice(label, note=family[0].about)
        for label, family in families(view).items()
        if any(kind.choices(view) for kind in family)
    ]
    card = Card(
        f"Orders for {view.date.next_turn().season_name}",
        bullets(chance.words for chance in open_now) or "Nothing more needs an order this season.",
        menus=[*(chance.menu for chance in open_now), Menu("Every kind of order", "order.names", kinds)],
        buttons=[
            *repeat_button(caller),
            Button("Ask the steward", "steward"),
            MY_ORDERS,
            ready_button(caller),
            MY_REALM,
        ],
    )
    return card.add("Ordered so far", listed(ORDERS.describe(view, order) for order in ORDERS.listed(view)))


@action("order.names")
async def choose_name(caller: Caller, label: str) -> Card:
    family = families(caller.view).get(label, [])
    choices = name_choices(caller.view, giver(caller), family)
    text = lines(family[0].about, "What you can do now comes first.") if choices else "There is none to order now."
    return Card(label, text, menus=[Menu("Choose one", "order.name", choices)], buttons=[Button("Back", "order.kinds")])


@action("order.name", stale=orders_card)
async def choose_target(caller: Caller, chosen: str) -> Response:
    view = caller.view
    key, name = chosen.split(" ", 1)
    kind = _still_offered(view, key, name)
    if kind is HOUSE_ACTIONS:  # Its actions ask questions of their own.
        return await perform("house.action", caller, name)
    targets = target_choices(view, giver(caller), kind, name)
    if targets and (only := ORDERS.addition(view, Order(kind=key, name=name), giver(caller))):
        return await choose_amount(caller, key, name, only.target or "")
    if len(targets) < 2:
        return await choose_amount(caller, key, name, "")
    return Card(
        kind.describe(view, Order(kind=key, name=name)),
        f"Which {kind.target_label}?",
        menus=[Menu("Choose one", "order.target", targets, key, name)],
        buttons=[Button("Back", "order.kinds")],
    )


def _still_offered(view: View, key: str, name: str) -> OrderKind:
    kind = offered(view, key)
    if all(choice.id != name for choice in kind.choices(view)):
        raise Refusal("That can no longer be ordered.")
    return kind


@action("order.target", stale=orders_card)
async def choose_amount(caller: Caller, kind: str, name: str, target: str) -> Card | Form:
    if label := _still_offered(caller.view, kind, name).amount_label(caller.view, name):
        title = ORDERS.describe(caller.view, Order(kind=kind, name=name, target=target or None))
        return Form(title, "order.give", kind, name, target, amount=Field(label, limit=12, required=False))
    return await give(caller, kind, name, target)


@action("order.give", stale=orders_card)
async def give(caller: Caller, kind: str, name: str, target: str, amount: str = "") -> Card:
    if amount and not (amount.isdecimal() and int(amount)):
        raise Refusal("An amount is a whole number above 0, in digits alone, such as 50.")
    order = Order(kind=kind, name=name, target=target or None, amount=int(amount) if amount else None)
    offered(caller.view, kind)
    return await place(caller, lambda _: order)
