"""A House's actions wait in the order given, and each month takes the first that is ready."""

from collections.abc import Sequence

from engine.base.calendar import Date
from engine.base.optional import look_up
from engine.base.refusal import Refusal
from engine.core.gate import deed
from engine.core.play import Play
from engine.core.view import View
from engine.house import books
from engine.house.action import HouseOrder
from engine.house.pool import PoolTest
from engine.state.house import House
from engine.state.orders import Order
from engine.state.realm import Realm


class HouseQueue:
    """The kinds of order that share a House's months."""

    def __init__(self, *kinds: type[HouseOrder]) -> None:
        self.actions = {kind.key: kind(self) for kind in kinds}
        self.bring_forward = deed(self._bring_forward)

    def queued(self, view: View) -> list[Order]:
        return [order for order in view.realm.orders if order.kind in self.actions]

    def opens(self, view: View, order: Order, month: Date, last: dict[str, Date]) -> Date:
        action = self.actions[order.kind]
        return action.opens(view, order, month, look_up(last, action.clock(order)))

    def schedule(self, view: View, orders: Sequence[Order]) -> list[Date | None]:
        """The month in which each is first taken. One that waits behind a repeating order has none yet."""
        months: list[Date | None] = [None] * len(orders)
        waiting = dict(enumerate(orders))
        month, last = view.date.next_month(), dict(books.house_of(view).last)
        for _ in range(3 * view.rules.noble_house.months_queued):
            if all(months[place] for place in waiting):
                break
            month, place = min((self.opens(view, order, month, last), place) for place, order in waiting.items())
            order, months[place] = waiting[place], months[place] or month
            if clock := self.actions[order.kind].clock(order):
                last[clock] = month
            if not order.repeat:
                del waiting[place]
            elif not clock:
                break
            month = month.next_month()
        return months

    def dated(self, view: View, orders: Sequence[Order]) -> list[tuple[Date | None, Order]]:
        """Each with its month, the soonest first."""
        pairs = zip(self.schedule(view, orders), orders, strict=True)
        return sorted(pairs, key=lambda pair: (pair[0] is None, pair[0] or view.date))

    def month_of(self, view: View, order: Order) -> Date | None:
        """When an order is taken, or would be if it were given now."""
        orders = self.queued(view)
        place = next((place for place, other in enumerate(orders) if other is order), len(orders))
        return self.schedule(view, [*orders[:place], order, *orders[place + 1 :]])[place]

    def trial_of(self, view: View, order: Order) -> PoolTest | None:
        return self.actions[order.kind].trial(view, order, self.month_of(view, order) or view.date.next_month())

    def free_months(self, view: View) -> int:
        """The months of this season that no action is going to take."""
        orders, turn = self.queued(view), view.date.next_turn()
        months = self.schedule(view, orders)
        if any(order.repeat and not self.actions[order.kind].clock(order) for order in orders):
            return 0
        return view.date.months_to_turn - sum(1 for month in months if month and month <= turn)

    def remember(self, realm: Realm, house: House) -> None:
        """The season's actions were gone before the realm's other orders were kept for Repeat last season."""
        if house.taken:
            waiting = {order.id for order in realm.orders}
            done = [order for order in house.taken if order.id not in waiting]
            for place, order in enumerate(done):
                order.number = sum(earlier.kind == order.kind for earlier in done[: place + 1])
            realm.last_orders = [*(order for order in realm.last_orders if order.kind not in self.actions), *done]
            house.taken = []

    def waiting(self, realm: Realm, order_id: str) -> Order:
        for order in realm.orders:
            if order.kind in self.actions and order.id == order_id:
                return order
        raise Refusal("That order is no longer waiting. See /house queue.")

    def _bring_forward(self, play: Play, realm: Realm, order_id: str) -> None:
        first = self.waiting(realm, order_id)
        realm.orders.sort(key=lambda order: order is not first)
