"""Changing an order that waits: who leads it, who assists, its reroll, and whether it repeats."""

from bot.text import shared_routes
from bot.text.buttons import MY_ORDERS
from bot.text.card import Card
from bot.text.orders import standing_line
from bot.text.routing import PICKED
from bot.ui import Caller, Cog
from bot.ui.choosing import officer_choices
from bot.ui.ordering import giver, place
from cogs.orders import routes
from cogs.orders.cards import orders_card
from engine.core.orders.book import order_with_id
from engine.handlers import ORDERS
from engine.state.orders import Reroll

cog = Cog("Amending orders")


@cog.action(shared_routes.order_crew, stale=orders_card)
async def crew(caller: Caller, order_id: str) -> Card:
    view = caller.view
    order = order_with_id(view.realm, order_id)
    able = officer_choices(view, giver(caller), order)
    room = len(order.assistants) < view.rules.tests.most_assistants
    helpers = officer_choices(view, giver(caller), order, odds=False) if room else []
    card = Card("Who works on it?", standing_line(ORDERS.reckon(view), order))
    card.menus = [
        routes.lead(order_id, PICKED).menu("Choose who leads", [c for c in able if c.value != order.officer]),
        routes.assist(order_id, PICKED).menu("Add an assistant", [c for c in helpers if c.value not in order.crew]),
    ]
    if not any(menu.choices for menu in card.menus):
        card.text += "\nNobody else can be put on it."
    card.buttons = [
        *([routes.assist(order_id, None).button("No assistants")] if order.assistants else []),
        *(routes.reroll(order_id, r).button(f"Reroll with {r.title()}") for r in Reroll if r is not order.reroll),
        *([routes.reroll(order_id, None).button("No reroll")] if order.reroll else []),
        MY_ORDERS,
    ]
    return card


@cog.action(routes.lead, stale=orders_card)
async def lead(caller: Caller, order_id: str, officer: str) -> Card:
    others = [each for each in order_with_id(caller.view.realm, order_id).assistants if each != officer]
    return await _amend(caller, order_id, officer=officer, assistants=others)


@cog.action(routes.assist, stale=orders_card)
async def assist(caller: Caller, order_id: str, officer: str | None) -> Card:
    helpers = [*order_with_id(caller.view.realm, order_id).assistants, officer] if officer else []
    return await _amend(caller, order_id, assistants=helpers)


@cog.action(routes.reroll, stale=orders_card)
async def reroll(caller: Caller, order_id: str, point: Reroll | None) -> Card:
    return await _amend(caller, order_id, reroll=point)


@cog.action(shared_routes.order_standing, stale=orders_card)
async def standing(caller: Caller, order_id: str, repeats: bool) -> Card:
    return await _amend(caller, order_id, repeat=repeats)


async def _amend(caller: Caller, order_id: str, **changes: object) -> Card:
    return await place(caller, lambda view: order_with_id(view.realm, order_id).altered(**changes), instead_of=order_id)
