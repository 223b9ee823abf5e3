"""`/build`: Constructions, holdings and province upgrades under one name, and the realm's page of Constructions."""

from collections.abc import Iterator
from typing import Literal

from bot.model.change import Change
from bot.text import shared_routes
from bot.text.card import Card, Choice
from bot.text.markup import bold, code
from bot.text.routing import PICKED
from bot.ui import Caller, Cog
from bot.ui.actions import follow
from bot.ui.council import echo
from bot.ui.ordering import Ordering, giver
from bot.ui.wiring import Response
from cogs.court import routes
from cogs.court.cards import constructions_card
from cogs.orders import routes as orders_routes
from engine.base.refusal import Refusal
from engine.core.orders.steps import waiting
from engine.core.view import View
from engine.court import constructions, costs
from engine.court.constructions import CONSTRUCTIONS
from engine.court.upgrades import UPGRADES
from engine.economy.holdings import BuildHolding
from engine.handlers import ORDERS

cog = Cog("Building")
building = Ordering(CONSTRUCTIONS, BuildHolding, UPGRADES)


@cog.command(
    "build",
    name=building.names("A Construction, a holding or a province upgrade"),
    province=building.targets("Where, for a holding or an upgrade"),
    officer=building.officers("Who leads a Construction; the best free officer if you leave this out"),
    assistant=building.officers("Who assists, for +10"),
    second_assistant=building.officers("Who else assists, for another +10"),
    reroll="The point to spend on a reroll, whenever a Construction's test fails",
)
async def build(
    caller: Caller,
    name: str,
    province: str | None = None,
    officer: str | None = None,
    assistant: str | None = None,
    second_assistant: str | None = None,
    reroll: Literal["prestige", "fate"] | None = None,
) -> Response:
    """Build something, and see what it does to your income, Wealth, Military and Stability."""
    helpers = (assistant, second_assistant)
    if (wanted := building.wanted(caller.view, name)).kind != CONSTRUCTIONS.key:
        if any((officer, *helpers, reroll)):
            raise Refusal("Only a Construction takes officers and a test. Give the order again without them.")
        if not province:
            return await follow(caller, shared_routes.order_name(f"{wanted.kind} {wanted.name}"))
    return await building.give(caller, name, province, officer=officer, assistants=helpers, reroll=reroll)


def _works(caller: Caller) -> Card:
    view = caller.view
    card = constructions_card(view)
    begun = [Choice(view.rules.constructions[key].name, key) for key in view.realm.works]
    card.menus = [routes.build_abandon(PICKED).menu("Abandon unfinished work", begun)]
    card.buttons = [orders_routes.names(CONSTRUCTIONS.label).button("Start one", style="primary")]
    return card


async def works(caller: Caller) -> Card:
    return _works(caller)


def standing_idle(view: View) -> Iterator[str]:
    for key in view.realm.works:
        if not waiting(view.realm, CONSTRUCTIONS, key):
            yield f"Nobody is working on the {view.rules.constructions[key].name}. {code('/build')} sends a crew."


def overspending(view: View) -> Iterator[str]:
    season = ORDERS.reckon(view)
    after, spent = season.after, season.total()
    if (spent.prosperity or spent.enthusiasm) and (dangers := list(costs.dangers(view, after))):
        left = costs.Cost(after.realm.prosperity, after.realm.enthusiasm)
        yield f"What you are building leaves {left}: {'; '.join(dangers)}. {code('/orders')} cancels an order."


@cog.action(routes.build_abandon)
async def ask_to_abandon(caller: Caller, key: str) -> Card:
    name = bold(caller.view.rules.constructions[key].name)
    return routes.build_drop(key).confirm(
        f"Abandon the {name}? Its slot is freed, and its cost and DoS are lost.", "Abandon"
    )


@cog.action(routes.build_drop, stale=_works)
async def abandon(caller: Caller, key: str) -> Card:
    name = bold(caller.view.rules.constructions[key].name)

    def drop(change: Change) -> None:
        constructions.abandon(change.play, caller.realm_in(change), key, ORDERS, giver(caller, change.campaign))
        echo(caller, change, "abandoned a Construction", name)

    await caller.change(drop)
    return _works(caller).noting(f"The {name} is abandoned.")
