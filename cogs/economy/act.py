"""`/act`, and the economy's pages of `/realm show`."""

from bot.text import shared_routes
from bot.text.card import Card
from bot.text.markup import lines
from bot.ui import Caller, Cog
from bot.ui.amounts import Amount
from bot.ui.ordering import Ordering
from cogs.economy import cards
from cogs.orders import routes as orders_routes
from engine.court.upgrades import UPGRADES
from engine.economy.authority import Act
from engine.economy.holdings import BuildHolding
from engine.spending.purchase import Purchase

cog = Cog("Acts")

acts, purchases = Ordering(Act), Ordering(Purchase)


@cog.command(
    "act",
    name=acts.names("What to spend Authority or coin on"),
    target=acts.targets("The province, realm, line of research, tax level, loan or retinue"),
    amount="How many, for an act that takes a number",
)
async def act(caller: Caller, name: str, target: str | None = None, amount: Amount | None = None) -> Card:
    """Spend Authority or coin: research, settle, set taxes, raise troops or a monument, and more."""
    card = await acts.give(caller, name, target, amount=amount)
    card.text = lines(card.text, cards.authority_left(caller.view))
    return card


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
