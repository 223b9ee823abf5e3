"""The economy's pages of `/realm show`."""

from bot.text import shared_routes
from bot.text.card import Card
from bot.ui import Caller
from bot.ui.ordering import Ordering
from cogs.economy import cards
from cogs.orders import routes as orders_routes
from engine.court.upgrades import UPGRADES
from engine.economy.authority import Act
from engine.economy.holdings import BuildHolding
from engine.spending.purchase import Purchase

purchases = Ordering(Purchase)


async def treasury(caller: Caller) -> Card:
    card = cards.treasury(caller.view)
    card.menus += [purchases.menu(caller, "Spend coin, with no Authority")]
    card.buttons += [orders_routes.names(Act.label).button("Spend Authority", style="primary")]
    return card


async def provinces(caller: Caller) -> Card:
    card = cards.provinces(caller.view)
    card.buttons += [
        orders_routes.names(BuildHolding.label).button("Build a holding", style="primary"),
        orders_routes.names(UPGRADES.label).button("Upgrade a province"),
    ]
    return card


async def research(caller: Caller) -> Card:
    card = cards.studies(caller.view)
    card.buttons += [shared_routes.order_name("research research").button("Start research", style="primary")]
    return card
