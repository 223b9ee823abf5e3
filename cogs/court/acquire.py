"""`/acquire`: items for the armory."""

from collections import Counter

from bot.model.change import Change
from bot.text.buttons import MY_REALM
from bot.text.card import Card, Choice
from bot.text.markup import bold, listed
from bot.text.routing import PICKED
from bot.ui import Autocomplete, Caller, Cog
from bot.ui.council import echo
from bot.ui.ordering import giver
from bot.ui.pages import leads_back
from cogs.court import routes
from cogs.court.cards import armory_card, item_choices
from cogs.court.list_options import read_items
from cogs.court.officer_options import named_or_own
from engine.core.characteristics import wealth
from engine.core.orders.crew import check_commands
from engine.court import acquisitions, roster
from engine.rules.row import counted

cog = Cog("Acquisitions")


def _suggestions(caller: Caller) -> list[Choice]:
    """Each one carries on from the list that is typed so far."""
    listed_so_far, comma, _ = caller.typed("items").rpartition(",")
    start = f"{listed_so_far}, " if comma else ""
    return [
        Choice(start + item.label, note=item.note)
        for item in item_choices(caller.view)
        if len(start + item.label) <= 100
    ]


def _armory(caller: Caller) -> Card:
    view = caller.view
    card, means = armory_card(view), wealth(view).value
    within = [item for item in item_choices(view) if acquisitions.value(view, item.value).value <= means]
    card.menus = [routes.acquire(PICKED).menu("Acquire an item", within)]
    return card


@cog.command(
    "acquire",
    items=Autocomplete(
        "One or more, as in: Longsword, 2 Mail Shirt. Leave this out to browse", from_caller=_suggestions
    ),
    officer=Autocomplete("Whose acquisitions, if not your own", lambda view: [a.name for a in view.realm.adventurers]),
)
@leads_back(MY_REALM)
async def acquire(caller: Caller, items: str | None = None, officer: str | None = None) -> Card:
    """See the armory, or acquire items with the realm's Wealth. They cost no coin."""
    return await _take(caller, read_items(caller.view.rules, items), officer) if items else _armory(caller)


@cog.action(routes.acquire, stale=_armory)
async def picked(caller: Caller, item: str) -> Card:
    return await _take(caller, Counter([item]), None)


async def _take(caller: Caller, wanted: Counter[str], officer: str | None) -> Card:
    buyer, what = named_or_own(caller, officer), bold(listed(counted(caller.view.rules.items, wanted)))

    def take(change: Change) -> None:
        realm = caller.realm_in(change)
        check_commands(giver(caller, change.campaign), buyer)
        acquisitions.acquire(change.play, realm, roster.serving(realm, buyer.id), wanted)
        echo(caller, change, "acquired", what)

    await caller.change(take)
    return _armory(caller).noting(f"{buyer.name} acquired {what}.")
