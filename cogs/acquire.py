"""`/acquire`: items for the armory."""

import re
from collections import Counter

from bot.change import Change
from bot.text.card import Card, Choice, Menu
from bot.text.court import armory_card, item_note
from bot.text.markup import bold, listed
from bot.text.officers import entries
from bot.ui import Caller, Cog, Option, action
from bot.ui.officers import named_or_own
from bot.ui.ordering import echo, giver
from bot.ui.pages import page
from engine.characteristics import wealth
from engine.court import acquisitions, roster
from engine.orders.crew import check_commands
from engine.refusal import Refusal
from engine.rules.row import counted, find
from engine.view import View

cog = Cog("Acquisitions")

MOST_OF_ONE = 100
# `2 Longsword`, `2x Longsword`, `Longsword ×2`.
_COUNTED = re.compile(r"(?:(?P<before>[-−]?\d{1,9}) ?[x×]? )?(?P<name>.+?)(?: [x×]? ?(?P<after>[-−]?\d{1,9}))?", re.I)


def _items(view: View) -> list[Choice]:
    """By id: those within the realm's means first, and of those, the ones that it lacks."""
    means, rows = wealth(view).value, view.rules.items
    ranked = sorted(rows, key=lambda key: (acquisitions.value(view, key).value > means, key in view.realm.armory))
    return [Choice(rows[key].name, key, item_note(view, key)) for key in ranked]


def _suggestions(caller: Caller) -> list[Choice]:
    """Each one carries on from the list that is typed so far."""
    listed_so_far, comma, _ = caller.typed("items").rpartition(",")
    start = f"{listed_so_far}, " if comma else ""
    return [
        Choice(start + item.label, note=item.note) for item in _items(caller.view) if len(start + item.label) <= 100
    ]


def _read(view: View, typed: str) -> Counter[str]:
    wanted: Counter[str] = Counter()
    for entry in filter(None, map(_COUNTED.fullmatch, entries(typed))):
        key = find(entry["name"], view.rules.items, "item")
        number = int((entry["before"] or entry["after"] or "1").replace("−", "-"))
        wanted[key] += number
        if number < 1 or wanted[key] > MOST_OF_ONE:
            raise Refusal(f"Ask for 1 to {MOST_OF_ONE} of an item, as in “2 {view.rules.items[key].name}”.")
    if not wanted:
        raise Refusal("Name an item, or several with commas between them.")
    return wanted


def _armory(caller: Caller) -> Card:
    view = caller.view
    card, means = armory_card(view), wealth(view).value
    within = [item for item in _items(view) if acquisitions.value(view, item.value).value <= means]
    card.menus = [Menu("Acquire an item", "acquire", within)]
    return card


@cog.command(
    "acquire",
    items=Option("One or more, as in: Longsword, 2 Mail Shirt. Leave this out to browse", from_caller=_suggestions),
    officer=Option("Whose acquisitions, if not your own", lambda view: [a.name for a in view.realm.adventurers]),
)
@page("Armory")
async def acquire(caller: Caller, items: str | None = None, officer: str | None = None) -> Card:
    """See the armory, or acquire items with the realm's Wealth. They cost no coin."""
    return await _take(caller, _read(caller.view, items), officer) if items else _armory(caller)


@action("acquire", stale=_armory)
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


setup = cog.setup
