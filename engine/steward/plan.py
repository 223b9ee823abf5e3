"""The steward's working paper: what it has proposed so far, and what that leaves to spend."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from engine.core.orders.crew import Giver
from engine.core.play import Play
from engine.core.view import View
from engine.economy import outlook, upkeep
from engine.economy.collect import income
from engine.economy.feed import appetite
from engine.handlers import ORDERS
from engine.state.decisions import Option
from engine.state.officer import Officer
from engine.state.orders import Order
from engine.state.realm import Realm
from engine.steward.patience import too_soon
from engine.war import orders, pay

CarryOut = Callable[[Play, Realm], object]

_LEAN_SEASONS = 3  # how long the reserve must cover a deficit


@dataclass(frozen=True, slots=True)
class Prudence:
    """How far the court will stretch itself."""

    ratings_kept: int = 42  # it begins no great work that would leave Prosperity or Enthusiasm lower
    least_gain: int = 2  # nor one that is worth less in a season
    most_aides: int = 6


@dataclass(frozen=True, slots=True)
class Charge:
    """What is in the steward's hands."""

    realm: str
    adventurers: tuple[str, ...] = ()
    whole: bool = True  # False while another player is there to rule: it then only finds the Adventurers work
    bold: bool = False  # True where nobody plays the realm, so that it may pick a quarrel for an ambition
    prudence: Prudence = field(default_factory=Prudence)


@dataclass(frozen=True, slots=True)
class Counsel:
    """One thing to do, and why."""

    what: str
    why: str
    deed: CarryOut = field(compare=False, repr=False)
    at_once: bool = False  # an order waits for the tick and can be cancelled; this cannot
    order: Order | None = field(default=None, compare=False, repr=False)


class Plan:
    """Its view shows the realm as if all that it holds had been accepted. The game itself is not touched."""

    def __init__(self, view: View, charge: Charge) -> None:
        self.view, self.charge = view.supposing({"orders": list(view.realm.orders)}), charge
        self.realm, self.rules = self.view.realm, view.rules
        self.counsel: list[Counsel] = []

    def draft(self, wanted: Order) -> Order | None:
        """The order as it would be given, unless it would be refused or take the place of one that stands."""
        return ORDERS.addition(self.view, wanted, self._giver(wanted))

    def order(self, wanted: Order, why: str) -> Order | None:
        order = self.draft(wanted)
        return order and self._add(order, why)

    def _add(self, order: Order, why: str) -> Order:
        self.realm.orders.append(order)
        self.counsel.append(Counsel(self._describe(order), why, self._giving(order), order=order))
        return order

    def amend(self, order: Order, **changes: object) -> bool:
        """Change one of its own orders, if the result would be allowed."""
        place = self.realm.orders.index(order)
        del self.realm.orders[place]
        amended = self.draft(order.altered(**changes))
        self.realm.orders.insert(place, amended or order)
        if amended:
            new, deed = self._describe(amended), self._giving(amended)
            self.counsel = [
                Counsel(new, one.why, deed, order=amended) if one.order is order else one for one in self.counsel
            ]
        return amended is not None

    def act(self, kind: str, why: str, target: str | None = None, name: str = "", amount: int | None = None) -> bool:
        """Order something that Authority buys, if the spare coin covers it."""
        wanted = Order(kind=kind, name=name or kind, target=target, amount=amount)
        if self.rules.acts[kind].authority > ORDERS.reckon(self.view).unspent or too_soon(self.view, wanted):
            return False
        order = self.draft(wanted)
        if order is None or ORDERS.kinds[kind].price(self.view, order).coin > max(0, self.spare):
            return False
        self._add(order, why)
        return True

    def at_once(self, what: str, why: str, deed: CarryOut) -> None:
        self.counsel.append(Counsel(what, why, deed, at_once=True))

    def affords(self, option: Option, times: int = 1) -> bool:
        if not option.price:
            return True
        held = {"coin": self.spare, "grain": 0 if self.hungry else self.realm.grain}
        return all(times * amount <= held.get(f, getattr(self.realm, f)) for f, amount in option.price.items())

    def has_ordered(self, kind: str) -> bool:
        return any(order.kind == kind for order in self.realm.orders)

    def free_officers(self) -> list[Officer]:
        mine, whole = self.charge.adventurers, self.charge.whole
        return [one for one in ORDERS.idle(self.view) if one.id in mine or (whole and not one.adventurer)]

    @cached_property
    def income(self) -> int:
        return income(self.view).value

    @cached_property
    def surplus(self) -> int:
        """The coin that a season leaves over."""
        costs = upkeep.upkeep(self.view).value + pay.upkeep(self.view).value
        return self.income - costs - upkeep.stipends(self.view).value // outlook.SEASONS

    @cached_property
    def reserve(self) -> int:
        """Enough for the stipends, any deficit, the season's attacks, and a season's bread if the store runs out."""
        bread = appetite(self.view).value // self.rules.feed.grain_per_coin if self.hungry else 0
        supplies = orders.supplies(self.view)
        return upkeep.stipends(self.view).value + _LEAN_SEASONS * max(0, -self.surplus) + bread + supplies

    @cached_property
    def hungry(self) -> bool:
        return outlook.grain_runs_out(self.view) is not None

    @property
    def spare(self) -> int:
        ordered = ORDERS.reckon(self.view).total()
        return self.realm.coin - ordered.coin + ordered.follows.get("coin", 0) - self.reserve

    def _giver(self, order: Order) -> Giver:
        return Giver(next((officer for officer in order.crew if officer in self.charge.adventurers), None))

    def _giving(self, order: Order) -> CarryOut:
        giver = self._giver(order)
        return lambda play, realm: ORDERS.give(play, realm, order, giver)

    def _describe(self, order: Order) -> str:
        crew = ", ".join(self.realm.officers[officer].styled for officer in order.crew)
        what = ORDERS.describe(self.view, order)
        return f"{what} ({crew})" if crew else what
