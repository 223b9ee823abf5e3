"""`/act`, and the economy's pages of `/realm show`."""

from discord import app_commands

from bot.text import economy
from bot.text.card import Card
from bot.text.markup import lines
from bot.ui import Caller, Cog
from bot.ui.ordering import Ordering
from bot.ui.pages import figures, page, warning
from engine.dominion.authority import Act

cog = Cog("Acts")

figures("Each season")(economy.at_a_glance)
warning(economy.warnings)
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
    card.text = lines(card.text, economy.authority_left(caller.view))
    return card


@page("Treasury")
async def treasury(caller: Caller) -> Card:
    return economy.treasury(caller.view)


@page("Provinces")
async def provinces(caller: Caller) -> Card:
    return economy.provinces(caller.view)


@page("Research")
async def research(caller: Caller) -> Card:
    return economy.studies(caller.view)


setup = cog.setup
