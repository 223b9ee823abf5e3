"""The one way to give an order of any kind. A whole command:

projects = Ordering(Projects)

@cog.command("project", name=projects.names("Which Project"), officer=projects.officers("Who leads it"))
async def project(caller: Caller, name: str, officer: str | None = None) -> Card:
    '''Order a Project.'''
    return await projects.give(caller, name, officer=officer)

Each kind in the order book can also be given from the buttons of `/realm show`, with no further code.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial

from bot.model.campaign import Campaign
from bot.model.change import Change
from bot.service import seats
from bot.text import shared_routes
from bot.text.buttons import MY_ORDERS
from bot.text.card import Card, Choice, Menu
from bot.text.choices import by_name
from bot.text.glossary import glossed
from bot.text.markup import bold, listed
from bot.text.orders import order_line, placed_card, upsets
from bot.text.routing import PICKED
from bot.ui.caller import Caller
from bot.ui.choosing import name_choices, officer_choices, target_choices
from bot.ui.council import echo
from bot.ui.options import Autocomplete
from bot.ui.turn import first_chance, lead_on
from engine.base import names
from engine.base.refusal import Refusal
from engine.core.orders.book import Placed
from engine.core.orders.crew import Giver, find_officer
from engine.core.orders.kind import CrewedKind, OrderKind
from engine.core.view import View
from engine.handlers import ORDERS
from engine.state.orders import Details, Order, Reroll


def giver(caller: Caller, campaign: Campaign | None = None) -> Giver:
    campaign = campaign or caller.campaign
    return seats.giver(campaign, caller.seat_in(campaign), is_gm=caller.is_gm)


async def place(caller: Caller, wanted: Callable[[View], Order], instead_of: str | None = None) -> Card:
    """Places the order that `wanted` makes from the realm's latest view, and returns its preview."""

    def give(change: Change) -> Placed:
        realm, by = caller.realm_in(change), giver(caller, change.campaign)
        order = wanted(change.play.view(realm))
        if instead_of:
            placed = ORDERS.amend(change.play, realm, instead_of, order, by)
        else:
            placed = ORDERS.place(change.play, realm, order, by)
        line = order_line(placed.after.view, placed.order, placed.description, placed.preview)
        echo(caller, change, "changed an order" if placed.replaced or instead_of else "gave an order", line)
        change.only_orders_of = realm.id
        change.while_saving = partial(first_chance, placed.after.view, replace(by, is_gm=False))
        return placed

    placed = await caller.change(give, lambda placed: upsets(placed.before, placed.after))
    view = placed.after.view
    card = glossed(view, placed_card(view, placed))
    card.footer = "You can change it until the clock moves."
    order, kind = placed.order, ORDERS.kinds[placed.order.kind]
    again = "Only once" if order.repeat else f"Repeat {kind.repeats}"
    card.buttons = [
        *(
            [shared_routes.order_crew(order.id).button("Change crew")]
            if order.officer and isinstance(kind, CrewedKind)
            else []
        ),
        *([shared_routes.order_standing(order.id, not order.repeat).button(again)] if kind.repeats else []),
        shared_routes.order_line(order.id).button("Change its line" if order.line else "Add a line"),
        shared_routes.order_cancel(order.id).button("Cancel it"),
        shared_routes.order_kinds().button("Another order"),
        MY_ORDERS,
    ]
    return lead_on(caller, card, view)


async def withdraw(caller: Caller, order_id: str, called: str = "an order") -> str:
    """Cancels an order, tells the council room, and returns the line that says so."""

    def cancel(change: Change) -> str:
        realm = caller.realm_in(change)
        what = ORDERS.cancel(change.play, realm, order_id, giver(caller, change.campaign))
        echo(caller, change, f"cancelled {called}", bold(what))
        change.only_orders_of = realm.id
        return what

    return f"Cancelled {bold(await caller.change(cancel))}."


class Ordering:
    """One command's kinds of order, of which the typed name picks one. A class stands for every kind made from it.

    The autocompletes read the command's options `name` and `target` (or `province`).
    """

    def __init__(self, *kinds: OrderKind | type[OrderKind]):
        classes = tuple(kind for kind in kinds if isinstance(kind, type))
        self.kinds = [kind for kind in ORDERS.kinds.values() if kind in kinds or isinstance(kind, classes)]

    def names(self, description: str) -> Autocomplete:
        def suggest(caller: Caller) -> list[Choice]:
            return _by_label(name_choices(caller.view, giver(caller), self._offered(caller.view)))

        return Autocomplete(description, from_caller=suggest, by_name=True)

    def targets(self, description: str, *, name: str | None = None) -> Autocomplete:
        """Pass `name` for a command that has no such option, as it gives only the one order."""

        def suggest(caller: Caller) -> list[Choice]:
            order = self.wanted(caller.view, name or caller.typed("name"))
            return _by_label(target_choices(caller.view, giver(caller), ORDERS.kinds[order.kind], order.name))

        return Autocomplete(description, from_caller=suggest, by_name=True)

    def officers(self, description: str) -> Autocomplete:
        def suggest(caller: Caller) -> list[Choice]:
            view, officers = caller.view, caller.view.realm.officers
            try:
                order = self.wanted(view, caller.typed("name"), caller.typed("target") or caller.typed("province"))
            except Refusal:
                return by_name(officers.values())
            return [
                Choice(c.label, officers[c.value].name, c.note) for c in officer_choices(view, giver(caller), order)
            ]

        return Autocomplete(description, from_caller=suggest)

    def menu(self, caller: Caller, placeholder: str) -> Menu:
        """A menu that gives the chosen order, asking for whatever more it needs."""
        return shared_routes.order_name(PICKED).menu(
            placeholder, name_choices(caller.view, giver(caller), self._offered(caller.view))
        )

    async def give(
        self,
        caller: Caller,
        name: str,
        target: str | None = None,
        *,
        amount: int | None = None,
        officer: str | None = None,
        assistants: Iterable[str | None] = (),
        reroll: str | None = None,
        repeat: bool = False,
        details: Details | None = None,
    ) -> Card:
        """Places an order from names as they were typed. An option that was left out is None."""
        helpers = [assistant for assistant in assistants if assistant]

        def wanted(view: View) -> Order:
            order = self.wanted(view, name, target)
            if amount is not None and not ORDERS.kinds[order.kind].amount_label(view, order.name):
                raise takes_no("amount", view, order)
            order.officer = find_officer(view, officer).id if officer else None
            order.assistants = [find_officer(view, helper).id for helper in helpers]
            order.reroll = Reroll(reroll) if reroll else None
            order.amount, order.repeat, order.details = amount, repeat, details or order.details
            return order

        return await place(caller, wanted)

    def wanted(self, view: View, name: str, target: str | None = None) -> Order:
        offered = self._offered(view)
        spellings = {(kind, each.id): (each.name, *each.aliases) for kind in offered for each in kind.choices(view)}
        what = listed(dict.fromkeys(kind.label for kind in offered), "or")
        kind, key = names.match(name, spellings, what)
        order = Order(kind=kind.key, name=key)
        if target:
            targets = kind.targets(view, key)
            if targets is None:
                raise takes_no(kind.target_label, view, order)
            named = {each.id: (each.name, *each.aliases) for each in targets}
            order.target = _target(view, target, named, kind.target_label)
        return order

    def _offered(self, view: View) -> list[OrderKind]:
        return [kind for kind in self.kinds if kind.offered(view)] or [offered(view, self.kinds[0].key)]


def offered(view: View, key: str) -> OrderKind:
    kind = ORDERS.kinds[key]
    if not kind.offered(view):
        raise Refusal(f"{kind.label} orders are switched off in this game. A GM can change that in /game settings.")
    return kind


def _target(view: View, typed: str, targets: Mapping[str, tuple[str, ...]], what: str) -> str:
    """A real province that will not do is refused as that, and not as a misspelling of one that would."""
    wanted = names.fold(typed)
    if what == "province" and not any(wanted in map(names.fold, spellings) for spellings in targets.values()):
        for land in view.lands.values():
            if names.fold(land.name) == wanted:
                some = listed([spellings[0] for spellings in targets.values()][:3], "or")
                way_out = f"Name another province, such as {some}." if some else "No province will do at present."
                raise Refusal(f"This order cannot be used on {land.name}. {way_out}")
    return names.match(typed, targets, what)


def takes_no(what: str, view: View, order: Order) -> Refusal:
    return Refusal(f"{bold(ORDERS.describe(view, order))} takes no {what}. Give the order again without one.")


def _by_label(choices: list[Choice]) -> list[Choice]:
    return [Choice(choice.label, note=choice.note) for choice in choices]
