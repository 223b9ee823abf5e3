"""What an order can name, for menus and autocomplete: what can be done now first, with its odds or why it cannot."""

from collections.abc import Iterable, Iterator
from itertools import islice

from bot.text.card import Choice
from engine.base.refusal import Refusal
from engine.core.orders import kind as engine
from engine.core.orders.crew import Giver, qualified
from engine.core.orders.kind import CrewedKind, OrderKind
from engine.core.view import View
from engine.handlers import ORDERS
from engine.state.officer import Officer
from engine.state.orders import Order

_TARGETS_TRIED = 12
_POSSIBLE, _GIVEN, _NOT_NOW = range(3)


def name_choices(view: View, giver: Giver, kinds: Iterable[OrderKind]) -> list[Choice]:
    """Each value is a kind's key and a name's id, with a space between."""
    view, ranked = view.still(), []
    for kind in kinds:
        for name in kind.choices(view):
            ranked.append(_weighed(view, giver, name, f"{kind.key} {name.id}", trial_orders(view, kind, name.id)))
    return _in_order(ranked)


def trial_orders(view: View, kind: OrderKind, name: str) -> Iterator[Order]:
    """Enough to tell whether an order has any use now, without trying every province in the world."""
    if not (targets := kind.targets(view, name)):
        yield Order(kind=kind.key, name=name)
    for target in islice(targets or (), _TARGETS_TRIED):
        yield Order(kind=kind.key, name=name, target=target.id)


def target_choices(view: View, giver: Giver, kind: OrderKind, name: str) -> list[Choice]:
    view = view.still()
    return _in_order(
        _weighed(view, giver, target, target.id, [Order(kind=kind.key, name=name, target=target.id)])
        for target in kind.targets(view, name) or []
    )


def officer_choices(view: View, giver: Giver, order: Order, *, odds: bool = True) -> list[Choice]:
    """Those whom the giver could send: the free ones first, and the best of them first."""
    view, kind = view.still(), ORDERS.kinds[order.kind]
    if not isinstance(kind, CrewedKind):
        return [
            Choice(officer.styled, officer.id) for officer in view.realm.officers.values() if giver.commands(officer)
        ]
    busy = ORDERS.busy(view, kind.duty, but=order)
    able = sorted(filter(giver.commands, qualified(view, kind, order)), key=lambda officer: officer.id in busy)

    def note(officer: Officer) -> str:
        if officer.id in busy:
            return f"on {busy[officer.id]}"
        return f"{kind.odds(view, order, officer).chance}%" if odds else ""

    return [Choice(officer.styled, officer.id, note(officer)) for officer in able]


def _in_order(ranked: Iterable[tuple[int, Choice]]) -> list[Choice]:
    return [choice for _, choice in sorted(ranked, key=lambda pair: pair[0])]


def _weighed(
    view: View, giver: Giver, choice: engine.Candidate, value: str, orders: Iterable[Order]
) -> tuple[int, Choice]:
    """Tries `orders` until one could be given."""
    refusals = []
    for wanted in orders:
        kind = ORDERS.kinds[wanted.kind]
        try:
            order = ORDERS.draft(view, wanted, giver)
        except Refusal as refusal:
            if kind.amount_label(view, wanted.name):  # It may lack only its amount, which is asked for later.
                return _POSSIBLE, Choice(choice.name, value, choice.note)
            refusals.append(refusal)
            continue
        odds = kind.preview(view, order).odds
        given = any((o.kind, o.name, o.target) == (order.kind, order.name, order.target) for o in view.realm.orders)
        parts = ["already ordered" if given else "", f"{odds.chance}%" if odds else "", choice.note]
        return _GIVEN if given else _POSSIBLE, Choice(choice.name, value, " · ".join(part for part in parts if part))
    return _NOT_NOW, Choice(choice.name, value, f"Not now: {refusals[0]}")
