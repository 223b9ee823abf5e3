"""`/act`, and the economy's pages of `/realm show`."""

from discord import app_commands

from bot.text import economy
from bot.text.card import Card, Choice
from bot.text.markup import bold, lines
from bot.ui import Caller, Cog, Option
from bot.ui.ordering import Ordering
from bot.ui.pages import figures, page, warning
from engine import names
from engine.dominion.authority import Act
from engine.handlers import ORDERS
from engine.refusal import Refusal
from engine.view import View

cog = Cog("Acts")

figures("Each season")(economy.at_a_glance)
warning(economy.warnings)


def _acts(view: View) -> list[Ordering]:
    return [Ordering(kind) for kind in ORDERS.kinds.values() if isinstance(kind, Act) and kind.offered(view)]


def _named(view: View, typed: str) -> tuple[Ordering, str]:
    """The kind of act that was named, and the id of the name within it."""
    spellings = {(act, one.id): (one.name, *one.aliases) for act in _acts(view) for one in act.kind.choices(view)}
    return names.match(typed, spellings, "act")


def _names(caller: Caller) -> list[Choice]:
    every = [Choice(one.label, note=one.note) for act in _acts(caller.view) for one in act.name_choices(caller)]
    return sorted(every, key=lambda choice: choice.note.startswith("Not now"))


def _targets(caller: Caller) -> list[Choice]:
    act, name = _named(caller.view, caller.typed("name"))
    return [Choice(one.label, note=one.note) for one in act.target_choices(caller, name)]


@cog.command(
    "act",
    name=Option("What to spend Authority on", from_caller=_names),
    target=Option("The province, realm, line of research, tax level or loan", from_caller=_targets),
    amount="How many, for an act that takes a number",
)
async def act(
    caller: Caller, name: str, target: str | None = None, amount: app_commands.Range[int, 1, 1_000_000] | None = None
) -> Card:
    """Spend Authority: research, settle, set taxes, borrow, raise troops and more."""
    chosen, key = _named(caller.view, name)
    if amount and not chosen.kind.amount_label(caller.view, key):
        raise Refusal(f"{bold(name)} takes no amount. Give the order again without one.")
    card = await chosen.give(caller, name, target, amount=amount)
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
