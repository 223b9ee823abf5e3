"""Prices in Prosperity and Enthusiasm, and what paying them would do to the realm."""

from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.d100 import Odds
from engine.core.effects import Part, applying, discounted
from engine.core.orders.kind import Preview
from engine.core.play import Play
from engine.core.view import View
from engine.economy.prospects import HEADLINE, compared
from engine.rules.effects import Figure
from engine.state.orders import Order
from engine.state.province import Province
from engine.state.realm import Realm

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


def upgrade_cost(view: View, key: str, province: Province | None) -> Cost:
    row = view.rules.province_types[key]
    tags = [UPGRADE, key, *(["fortress"] if row.fortress else [])]
    return _cost(view, row.upgrade_cost, row.upgrade_cost, tags, province)


def _owed(view: View, orders: list[Order]) -> Cost:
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


def supposing(view: View, orders: list[Order]) -> View:
    """The reader's realm as it would be once these orders were paid for, and their upgrades done."""
    realm, cost, after = view.realm, _owed(view, orders), copy(view)
    left = {
        "prosperity": max(0, realm.prosperity - cost.prosperity),
        "enthusiasm": max(0, realm.enthusiasm - cost.enthusiasm),
    }
    upgrades = {order.target: order.name for order in orders if order.kind == UPGRADE}
    after.realm = realm.model_copy(update=left)
    after.provinces = [_as_type(view, one, upgrades.get(one.id, one.type)) for one in view.provinces]
    return after


def preview(view: View, order: Order, *lines: str, odds: Odds | None = None) -> Preview:
    """The realm now, and after this order together with all else that it has ordered and not yet paid for."""
    others = [other for other in view.realm.orders if not _same_work(order, other)]
    after, notes = supposing(view, [*others, order]), []
    if (owed := _owed(view, others)) != Cost():
        notes.append(f"The figures below include your other orders, which cost {owed}.")
    notes += [f"Take care: {danger}." for danger in dangers(view, after)]
    ratings = (
        ("Prosperity", str(view.realm.prosperity), str(after.realm.prosperity)),
        ("Enthusiasm", str(view.realm.enthusiasm), str(after.realm.enthusiasm)),
    )
    return Preview((*lines, *notes), odds, (*ratings, *compared(view, after, HEADLINE)))


def dangers(view: View, after: View) -> Iterator[str]:
    """What the realm should know before it spends its way from one state to the other."""
    if after.realm.enthusiasm < min(view.realm.enthusiasm, below := view.rules.agitation.below):
        yield f"under Enthusiasm {below}, provinces of another culture or religion may break away"
    if after.realm.prosperity * 2 < view.realm.prosperity:
        yield "taxes and Wealth fall by more than half with Prosperity, which takes years of Foster Growth to win back"


def _same_work(one: Order, other: Order) -> bool:
    return one.kind == other.kind and (one.target or one.name) == (other.target or other.name)


def _as_type(view: View, province: Province, kind: str) -> Province:
    types = view.rules.province_types
    halves = province.halves + types[kind].halves - types[province.type].halves
    return province.model_copy(update={"type": kind, "halves": halves}) if kind != province.type else province


def _cost(view: View, prosperity: int, enthusiasm: int, tags: list[str], here: Province | None = None) -> Cost:
    """An effect that fixes the price comes first, and discounts after it."""
    fixed = min(applying(view, Figure.FIXED_COST, tags, here), key=lambda one: one.amount, default=None)
    prices = [
        discounted(view, Figure.COST, Part("", fixed.amount if fixed else listed), tags, here)
        for listed in (prosperity, enthusiasm)
    ]
    labels = [*([fixed.label] if fixed else []), *(part.label for price in prices for part in price.parts)]
    return Cost(prices[0].value, prices[1].value, tuple(dict.fromkeys(filter(None, labels))))
