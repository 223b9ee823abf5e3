"""`/act`."""

from bot.text.card import Card
from bot.text.markup import lines
from bot.ui import Caller, Cog
from bot.ui.amounts import Amount
from bot.ui.ordering import Ordering
from cogs.economy import cards
from engine.economy.authority import Act

cog = Cog("Acts")

acts = Ordering(Act)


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
