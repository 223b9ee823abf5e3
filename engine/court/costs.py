"""Prices in Prosperity and Enthusiasm, and what paying them would do to the realm."""

from copy import copy
from typing import NamedTuple

from engine import ledger
from engine.characteristics import military, wealth
from engine.dominion.collect import income
from engine.dominion.stability import stability
from engine.effects import Part, applying, discounted
from engine.play import Play
from engine.refusal import Refusal
from engine.rules.effects import Figure
from engine.state.orders import Order
from engine.state.province import Province
from engine.state.realm import Realm
from engine.view import View

CONSTRUCTION, UPGRADE = "construction", "upgrade"
HELD, LEFT = "you have", "your other orders leave you"


class Cost(NamedTuple):
    prosperity: int = 0
    enthusiasm: int = 0
    lowered_by: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"Prosperity {self.prosperity} and Enthusiasm {self.enthusiasm}"

    @property
    def explained(self) -> str:
        return f"{self} (after {', '.join(self.lowered_by)})" if self.lowered_by else str(self)


def construction_cost(view: View, key: str) -> Cost:
    row = view.rules.constructions[key]
    return _cost(view, row.prosperity, row.enthusiasm, [CONSTRUCTION, key])


def upgrade_cost(view: View, key: str, province: Province) -> Cost:
    row = view.rules.province_types[key]
    tags = [UPGRADE, key, *(["fortress"] if row.fortress else [])]
    return _cost(view, row.upgrade_cost, row.upgrade_cost, tags, province)


def owed(view: View, orders: list[Order]) -> Cost:
    """What these orders have yet to pay."""
    realm = view.realm
    costs = [construction_cost(view, o.name) for o in orders if o.kind == CONSTRUCTION and o.name not in realm.works]
    costs += [
        upgrade_cost(view, o.name, view.province(o.target))
        for o in orders
        if o.kind == UPGRADE and o.target in realm.provinces
    ]
    return Cost(sum(cost.prosperity for cost in costs), sum(cost.enthusiasm for cost in costs))


def check_cost(view: View, what: str, cost: Cost, leaving: str = HELD) -> None:
    has = Cost(view.realm.prosperity, view.realm.enthusiasm)
    if cost.prosperity > has.prosperity or cost.enthusiasm > has.enthusiasm:
        raise Refusal(f"{what} costs {cost}; {leaving} {has}.")


def pay(play: Play, realm: Realm, cost: Cost, reason: str, cause: str | None = None) -> None:
    ledger.change(play, realm, "prosperity", -cost.prosperity, reason, cause=cause)
    ledger.change(play, realm, "enthusiasm", -cost.enthusiasm, reason, cause=cause)


def supposing(view: View, cost: Cost, changed: Province | None = None) -> View:
    """The reader's realm as it would be after paying, with one province in another state."""
    realm, after = view.realm, copy(view)
    left = {
        "prosperity": max(0, realm.prosperity - cost.prosperity),
        "enthusiasm": max(0, realm.enthusiasm - cost.enthusiasm),
    }
    after.realm = realm.model_copy(update=left)
    after.provinces = [changed if changed and changed.id == one.id else one for one in view.provinces]
    return after


def compared(before: View, after: View) -> tuple[tuple[str, str, str], ...]:
    was, now = _standing(before), _standing(after)
    return tuple((label, str(was[label]), str(now[label])) for label in was)


def _standing(view: View) -> dict[str, int]:
    return {
        "Prosperity": view.realm.prosperity,
        "Enthusiasm": view.realm.enthusiasm,
        "Income": income(view).value,
        "Wealth": wealth(view).value,
        "Military": military(view).value,
        "Stability": stability(view).value,
    }


def _cost(view: View, prosperity: int, enthusiasm: int, tags: list[str], here: Province | None = None) -> Cost:
    """An effect that fixes the price comes first, and discounts after it."""
    fixed = min(applying(view, Figure.FIXED_COST, tags, here), key=lambda one: one.amount, default=None)
    prices = [
        discounted(view, Figure.COST, Part("", fixed.amount if fixed else listed), tags, here)
        for listed in (prosperity, enthusiasm)
    ]
    labels = [*([fixed.label] if fixed else []), *(part.label for price in prices for part in price.parts)]
    return Cost(prices[0].value, prices[1].value, tuple(dict.fromkeys(filter(None, labels))))
