"""The one way to give an order of any kind. A whole command:

projects = Ordering(Projects)

@cog.command("project", name=projects.names("Which Project"), officer=projects.officers("Who leads it"))
async def project(caller: Caller, name: str, officer: str | None = None) -> Card:
    '''Order a Project.'''
    return await projects.give(caller, name, officer=officer)

Each kind in the order book can also be given from the buttons of `/realm show`, with no further code.
"""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice

from bot.campaign import Campaign
from bot.change import Change
from bot.text.card import Button, Card, Choice
from bot.text.markup import bold, lines, small
from bot.text.orders import order_line, placed_card
from bot.ui.caller import Caller
from bot.ui.options import Option
from engine import names
from engine.handlers import ORDERS
from engine.orders import kind as kinds
from engine.orders.book import Placed
from engine.orders.crew import Giver, find_officer, qualified
from engine.orders.kind import CrewedKind, OrderKind
from engine.refusal import Refusal
from engine.state.orders import Order, Reroll
from engine.view import View

# Enough to tell whether an order has any use now, without trying every province in the world.
_TARGETS_TRIED = 12


def giver(caller: Caller, campaign: Campaign) -> Giver:
    return Giver(caller.seat_in(campaign).adventurer, caller.is_gm)


def echo(caller: Caller, change: Change, did: str, *text: str) -> None:
    """Tells the realm's council room, if it has one, what the caller did."""
    change.post(Card(text=lines(small(f"{caller.name} {did}"), *text)), caller.seat_in(change.campaign).realm)


async def place(caller: Caller, wanted: Callable[[View], Order], instead_of: str | None = None) -> Card:
    """Places the order that `wanted` makes from the realm's latest view, and returns its preview."""

    def give(change: Change) -> Placed:
        realm, by = caller.realm_in(change), giver(caller, change.campaign)
        order = wanted(change.play.view(realm))
        if instead_of:
            ORDERS.cancel(change.play, realm, instead_of, by)
        placed = ORDERS.place(change.play, realm, order, by)
        line = order_line(change.play.view(realm), placed.order, placed.description, placed.preview)
        echo(caller, change, "changed an order" if placed.replaced or instead_of else "gave an order", line)
        return placed

    placed = await caller.change(give)
    card = placed_card(caller.view, placed)
    card.footer = "It is carried out when the clock moves. Until then you can change it."
    card.buttons = [
        Button("Another order", "order.kinds", style="primary"),
        *([Button("Change crew", "order.crew", placed.order.id)] if placed.order.officer else []),
        Button("Cancel it", "order.cancel", placed.order.id),
        Button("Orders", "orders"),
    ]
    return card


class Ordering:
    """One kind of order as commands see it. The autocompletes read the options called `name` and `target`."""

    def __init__(self, kind: OrderKind | type[OrderKind]):
        self.kind = ORDERS.kinds[kind.key]

    def names(self, description: str) -> Option:
        return Option(description, from_caller=lambda caller: _by_label(self.name_choices(caller)))

    def targets(self, description: str, *, name: str | None = None) -> Option:
        """Pass `name` for a command that has no such option, as it gives only the one order."""

        def suggest(caller: Caller) -> list[Choice]:
            return _by_label(self.target_choices(caller, self._name(caller.view, name or caller.typed("name"))))

        return Option(description, from_caller=suggest)

    def officers(self, description: str) -> Option:
        def suggest(caller: Caller) -> list[Choice]:
            try:
                order = self.wanted(
                    caller.view, caller.typed("name"), caller.typed("target") or caller.typed("province")
                )
            except Refusal:
                return [Choice(officer.styled, officer.name) for officer in caller.view.realm.officers.values()]
            officers = caller.view.realm.officers
            return [Choice(c.label, officers[c.value].name, c.note) for c in self.officer_choices(caller, order)]

        return Option(description, from_caller=suggest)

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
        details: Mapping[str, int | str] | None = None,
    ) -> Card:
        """Places an order from names as they were typed. An option that was left out is None."""
        helpers = [assistant for assistant in assistants if assistant]

        def wanted(view: View) -> Order:
            order = self.wanted(view, name, target)
            order.officer = find_officer(view, officer).id if officer else None
            order.assistants = [find_officer(view, helper).id for helper in helpers]
            order.reroll = Reroll(reroll) if reroll else None
            order.amount, order.repeat, order.details = amount, repeat, dict(details or {})
            return order

        return await place(caller, wanted)

    def wanted(self, view: View, name: str, target: str | None) -> Order:
        order = Order(kind=self.kind.key, name=self._name(view, name))
        if target:
            targets = self.kind.targets(view, order.name)
            if targets is None:
                what = bold(self.kind.describe(view, order))
                raise Refusal(f"{what} takes no {self.kind.target_label}. Give the order again without one.")
            order.target = _match(target, targets, self.kind.target_label)
        return order

    def name_choices(self, caller: Caller) -> list[Choice]:
        """All that can be ordered, by id: first what can be done now, then what is ordered, then the rest."""
        view = self.offered(caller.view)
        ranked = []
        for choice in self.kind.choices(view):
            targets: list[str | None] = [
                target.id for target in islice(self.kind.targets(view, choice.id) or [], _TARGETS_TRIED)
            ]
            orders = [Order(kind=self.kind.key, name=choice.id, target=target) for target in targets or [None]]
            ranked.append(self._weighed(caller, choice, orders))
        return [choice for _, choice in sorted(ranked, key=lambda pair: pair[0])]

    def target_choices(self, caller: Caller, name: str) -> list[Choice]:
        ranked = [
            self._weighed(caller, target, [Order(kind=self.kind.key, name=name, target=target.id)])
            for target in self.kind.targets(caller.view, name) or []
        ]
        return [choice for _, choice in sorted(ranked, key=lambda pair: pair[0])]

    def officer_choices(self, caller: Caller, order: Order) -> list[Choice]:
        """Those whom the caller could send, by id: the free ones first, and the best of them first."""
        view, kind, by = caller.view, self.kind, giver(caller, caller.campaign)
        if not isinstance(kind, CrewedKind):
            return []
        busy = ORDERS.busy(view, kind.duty, but=order)
        able = sorted(filter(by.commands, qualified(view, kind, order)), key=lambda officer: officer.id in busy)
        notes = {o.id: f"on {busy[o.id]}" if o.id in busy else f"{kind.odds(view, order, o).chance}%" for o in able}
        return [Choice(officer.styled, officer.id, notes[officer.id]) for officer in able]

    def offered(self, view: View) -> View:
        if not self.kind.offered(view):
            raise Refusal(f"{self.kind.label} orders are switched off in this game. A GM can change /game settings.")
        return view

    def _name(self, view: View, typed: str) -> str:
        return _match(typed, self.kind.choices(self.offered(view)), self.kind.label)

    def _weighed(self, caller: Caller, choice: kinds.Choice, orders: list[Order]) -> tuple[int, Choice]:
        """A choice's rank, and a note with its odds or else with why none of `orders` can be given."""
        view, by, refusals = caller.view, giver(caller, caller.campaign), []
        for wanted in orders:
            if self.kind.amount_label(view, wanted.name):
                return 0, Choice(choice.name, choice.id, choice.note)
            try:
                order = ORDERS.draft(view, wanted, by)
            except Refusal as refusal:
                refusals.append(str(refusal))
                continue
            odds = self.kind.preview(view, order).odds
            given = any((o.kind, o.name, o.target) == (order.kind, order.name, order.target) for o in view.realm.orders)
            parts = ["already ordered" if given else "", f"{odds.chance}%" if odds else "", choice.note]
            return int(given), Choice(choice.name, choice.id, " · ".join(part for part in parts if part))
        return 2, Choice(choice.name, choice.id, f"Not now: {refusals[0]}")


def _match(typed: str, choices: list[kinds.Choice], what: str) -> str:
    return names.match(typed, {choice.id: (choice.name, *choice.aliases) for choice in choices}, what)


def _by_label(choices: list[Choice]) -> list[Choice]:
    return [Choice(choice.label, note=choice.note) for choice in choices]
