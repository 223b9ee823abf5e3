"""Prices in Prosperity and Enthusiasm, and what paying them would do to the realm."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.core.effects import Part, applying, discounted
from engine.core.orders.kind import Preview
from engine.core.orders.price import Price
from engine.core.view import View
from engine.economy.prospects import HEADLINE, compared
from engine.rules.effects import Figure
from engine.state.province import Province

CONSTRUCTION, UPGRADE = "construction", "upgrade"


class Cost(NamedTuple):
    prosperity: int = 0
    enthusiasm: int = 0
    lowered_by: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"Prosperity {self.prosperity} and Enthusiasm {self.enthusiasm}"

    @property
    def price(self) -> Price:
        return Price(prosperity=self.prosperity, enthusiasm=self.enthusiasm)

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


def with_the_rest(view: View, after: View, others: Price) -> Preview:
    """The realm now, and after an order together with all else that it has ordered."""
    owed = Cost(others.prosperity, others.enthusiasm)
    notes = [f"The figures below include your other orders, which cost {owed}."] if owed != Cost() else []
    notes += [f"Take care: {danger}." for danger in dangers(view, after)]
    ratings = (
        ("Prosperity", str(view.realm.prosperity), str(after.realm.prosperity)),
        ("Enthusiasm", str(view.realm.enthusiasm), str(after.realm.enthusiasm)),
    )
    return Preview(tuple(notes), changes=(*ratings, *compared(view, after, HEADLINE)))


def dangers(view: View, after: View) -> Iterator[str]:
    """What the realm should know before it spends its way from one state to the other."""
    if after.realm.enthusiasm < min(view.realm.enthusiasm, below := view.rules.agitation.below):
        yield f"under Enthusiasm {below}, provinces of another culture or religion may break away"
    if after.realm.prosperity * 2 < view.realm.prosperity:
        yield "taxes and Wealth fall by more than half with Prosperity, which takes years of Foster Growth to win back"


def as_type(view: View, province: Province, kind: str) -> Province:
    types = view.rules.province_types
    halves = province.halves + types[kind].halves - types[province.type].halves
    return province.altered(type=kind, halves=halves) if kind != province.type else province


def _cost(view: View, prosperity: int, enthusiasm: int, tags: list[str], here: Province | None = None) -> Cost:
    """An effect that fixes the price comes first, and discounts after it."""
    view = view.still()
    fixed = min(applying(view, Figure.FIXED_COST, tags, here), key=lambda one: one.amount, default=None)
    prices = [
        discounted(view, Figure.COST, Part("", fixed.amount if fixed else listed), tags, here)
        for listed in (prosperity, enthusiasm)
    ]
    labels = [*([fixed.label] if fixed else []), *(part.label for price in prices for part in price.parts)]
    return Cost(prices[0].value, prices[1].value, tuple(dict.fromkeys(filter(None, labels))))
