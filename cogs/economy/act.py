"""`/act`, and the economy's pages of `/realm show`."""

from discord import app_commands

from bot.text.card import Button, Card
from bot.text.markup import lines
from bot.ui import Caller, Cog
from bot.ui.ordering import Ordering
from bot.ui.pages import figures, page, warning
from cogs.economy import cards
from engine.court.upgrades import UPGRADES
from engine.economy.authority import Act
from engine.economy.holdings import BuildHolding

cog = Cog("Acts")

figures("Each season")(cards.at_a_glance)
warning(cards.warnings)
acts = Ordering(Act)


@cog.command(
    "act",
    name=acts.names("What to spend Authority on"),
    target=acts.targets("The province, realm, line of research, tax level or loan"),
    amount="How many, for an act that takes a number",
)
async def act(
    caller: Caller, name: str, target: str | None = None, amount: app_commands.Range[int, 1, 1_000_000] | None = None
) -> Card:
    """Spend Authority: research, settle, set taxes, borrow, raise troops and more."""
    card = await acts.give(caller, name, target, amount=amount)
    card.text = lines(card.text, cards.authority_left(caller.view))
    return card


@page("Treasury")
async def treasury(caller: Caller) -> Card:
    card = cards.treasury(caller.view)
    card.buttons += [Button("Spend Authority", "order.names", Act.label, style="primary")]
    return card


@page("Provinces")
async def provinces(caller: Caller) -> Card:
    card = cards.provinces(caller.view)
    card.buttons += [
        Button("Build a holding", "order.names", BuildHolding.label, style="primary"),
        Button("Upgrade a province", "order.names", UPGRADES.label),
    ]
    return card


@page("Research")
async def research(caller: Caller) -> Card:
    card = cards.studies(caller.view)
    card.buttons += [Button("Start research", "order.name", "research research", style="primary")]
    return card


setup = cog.setup
