"""Giving an order from buttons: a name (by way of its kind, unless it is a likely one), a target, an amount."""

from bot.text import shared_routes
from bot.text.battles import DEPLOY, undeployed
from bot.text.buttons import MY_ORDERS, MY_REALM
from bot.text.card import ROW_HOLDS, ROWS, Card, Choice
from bot.text.glossary import age, glossed
from bot.text.markup import bold, bullets, lines, listed, small
from bot.text.routing import PICKED
from bot.ui import Caller, Cog, Field, Form, Wiring
from bot.ui.actions import follow
from bot.ui.choosing import name_choices, target_choices
from bot.ui.ordering import giver, offered, place
from bot.ui.turn import MORE, chances, noting_away, ready_button, repeat_button
from bot.ui.wiring import Response
from cogs.ambitions import cards as ambition_cards
from cogs.house import routes as house_routes
from cogs.orders import routes
from cogs.orders.cards import barred, families, orders_card
from engine.base.refusal import Refusal
from engine.core.orders.kind import OrderKind
from engine.core.view import View
from engine.handlers import ORDERS
from engine.house.action import HouseOrder
from engine.rules.court import ProjectEffect
from engine.state.orders import Order

cog = Cog("Giving orders")

_MOST_WARNINGS = 4
_BACK = shared_routes.order_kinds().button("Back")


@cog.action(shared_routes.order_kinds)
async def give_an_order(caller: Caller) -> Card:
    view = caller.view.still()
    if barred(view):
        return orders_card(caller)
    open_now = list(chances(caller))
    kinds = [
        Choice(label, note=family[0].about)
        for label, family in families(view).items()
        if any(kind.choices(view) for kind in family)
    ]
    card = Card(
        f"Orders for {view.date.next_turn().season_name}",
        bullets(chance.words for chance in open_now) or "Nothing more needs an order this season.",
        menus=[*(chance.menu for chance in open_now), routes.names(PICKED).menu("Every kind of order", kinds)],
    )
    card.buttons = [
        *([DEPLOY] if undeployed(view) else []),
        *repeat_button(caller),
        routes.steward().button("Ask the steward"),
        MY_ORDERS,
        ready_button(caller),
        MY_REALM,
        *ambition_cards.invitation(view),
    ][: (ROWS - len(card.menus)) * ROW_HOLDS]  # More would take another message.
    warnings = Wiring.of(caller.bot).attention(view)
    rest = len(warnings[_MOST_WARNINGS:])
    card.add("Needs attention", bullets(warnings[:_MOST_WARNINGS]), small(f"{rest} more in My realm") if rest else None)
    card.add("Ordered so far", listed(ORDERS.describe(view, order) for order in ORDERS.listed(view)))
    card.add("If in doubt", _first_advice(view) if open_now and not age(view) and not view.realm.orders else None)
    return noting_away(caller, glossed(view, card))


def _first_advice(view: View) -> str:
    safe = [bold(row.name) for row in view.rules.projects.values() if row.does is ProjectEffect.RAISE]
    return lines(
        f"Safe starts: {listed(safe)}." if safe else None,
        f"{bold('Ask the steward')} proposes a whole season's orders. You may leave anything undone.",
    )


@cog.action(routes.names)
async def choose_name(caller: Caller, label: str) -> Card:
    if barred(caller.view):
        return orders_card(caller)
    family = families(caller.view).get(label, [])
    choices = name_choices(caller.view, giver(caller), family)
    text = lines(family[0].about, "What you can do now comes first.") if choices else "There is none to order now."
    return Card(
        label,
        text,
        menus=[shared_routes.order_name(PICKED).menu("Choose one", choices)],
        buttons=[_BACK],
    )


@cog.action(shared_routes.order_name, stale=orders_card)
async def choose_target(caller: Caller, chosen: str) -> Response:
    view = caller.view
    key, name = chosen.split(" ", 1)
    if key == MORE:
        return await _left_off(caller, name)
    kind = _still_offered(view, key, name)
    if isinstance(kind, HouseOrder):  # Its actions ask questions of their own.
        return await follow(caller, house_routes.action(name))
    targets = target_choices(view, giver(caller), kind, name)
    if targets and (only := ORDERS.addition(view, Order(kind=key, name=name), giver(caller))):
        return await choose_amount(caller, key, name, only.target)
    if len(targets) < 2:
        return await choose_amount(caller, key, name, None)
    return Card(
        kind.describe(view, Order(kind=key, name=name)),
        f"Which {kind.target_label}?",
        menus=[routes.target(key, name, PICKED).menu("Choose one", targets)],
        buttons=[_BACK],
    )


async def _left_off(caller: Caller, key: str) -> Card:
    chance = next((chance for chance in chances(caller) if chance.key == key), None)
    if not (chance and chance.left_off):
        return await give_an_order(caller)
    menu = shared_routes.order_name(PICKED).menu("Choose one", chance.left_off)
    return Card(chance.placeholder, chance.words, menus=[menu], buttons=[_BACK])


def _still_offered(view: View, key: str, name: str) -> OrderKind:
    kind = offered(view, key)
    if all(choice.id != name for choice in kind.choices(view)):
        raise Refusal("That can no longer be ordered.")
    return kind


@cog.action(routes.target, stale=orders_card)
async def choose_amount(caller: Caller, kind: str, name: str, target: str | None) -> Card | Form:
    if label := _still_offered(caller.view, kind, name).amount_label(caller.view, name):
        title = ORDERS.describe(caller.view, Order(kind=kind, name=name, target=target))
        return routes.give(kind, name, target, amount=Field(label, limit=12, required=False)).form(title)
    return await _give(caller, Order(kind=kind, name=name, target=target))


@cog.action(routes.give, stale=orders_card)
async def give(caller: Caller, kind: str, name: str, target: str | None, amount: str) -> Card:
    if amount and not (amount.isdecimal() and int(amount)):
        raise Refusal("An amount is a whole number above 0, in digits alone, such as 50.")
    return await _give(caller, Order(kind=kind, name=name, target=target, amount=int(amount) if amount else None))


async def _give(caller: Caller, order: Order) -> Card:
    offered(caller.view, order.kind)
    return await place(caller, lambda _: order)
