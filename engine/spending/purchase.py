"""The Assessment, and what all the orders that are priced by it have in common."""

from abc import abstractmethod

from engine.core.effects import Total
from engine.core.orders.kind import Candidate
from engine.core.orders.price import Price
from engine.core.view import View, remembered
from engine.economy.authority import Act
from engine.economy.collect import payers
from engine.economy.totals import rounded_once, within
from engine.state.holder import MOST
from engine.state.orders import Order

_IDLE_FROM = 300  # percent of the Assessment


@remembered
def assessment(view: View) -> Total:
    """It leaves out the tax level and unrest, or a realm could lower its prices for the season in which it buys."""
    prosperity, divisor = view.realm.prosperity, view.rules.collect.prosperity_divisor
    paying = (one for one in view.provinces if not one.integration)
    shares = [(one.name, payers(view, one) * prosperity, divisor) for one in paying]
    return within(rounded_once(shares), view.rules.assessment.least, MOST)


def assessed(view: View, percent: int) -> int:
    return assessment(view).value * percent // 100


def is_idle(view: View, coin: int) -> bool:
    """Whether so much is more than any reserve needs."""
    return coin >= assessed(view, _IDLE_FROM)


class Purchase(Act):
    """An act whose price is a share of the realm's Assessment. A season has one of each kind."""

    @abstractmethod
    def percent(self, view: View, order: Order) -> int: ...

    @abstractmethod
    def gain(self, view: View) -> str:
        """What it buys, in a few words for a menu."""

    def choices(self, view: View) -> list[Candidate]:
        row, price = self.row(view), self.price(view, Order(kind=self.key, name=self.key))
        return [Candidate(self.key, row.name, f"{price} · {self.gain(view)}", row.aliases)]

    def slot(self, order: Order) -> object:
        return order.name

    def price(self, view: View, order: Order) -> Price:
        row = self.row(view)
        return Price(row.authority, row.coin + assessed(view, self.percent(view, order)))

    def continues(self, view: View, order: Order) -> bool:
        return False
