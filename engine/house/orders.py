"""House Actions as orders. They wait in the order given, and each month takes the first that is ready."""

from collections.abc import Iterator, Sequence
from itertools import count

from engine.base.calendar import Date
from engine.base.phrases import signed
from engine.base.refusal import Refusal
from engine.core.orders.kind import Candidate, OrderKind, Preview
from engine.core.orders.lock import check_may_act
from engine.core.play import Play
from engine.core.view import View
from engine.house import books
from engine.house.action import Attempt
from engine.house.actions import ACTIONS
from engine.house.pool import PoolTest, percent
from engine.state.house import House
from engine.state.orders import Order
from engine.state.realm import Realm

COPY = "copy"  # a detail that tells orders for one action apart, so that none replaces another


def queued(view: View) -> list[Order]:
    return [order for order in view.realm.orders if order.kind == HouseActions.key]


def opens(view: View, order: Order, month: Date, last: dict[str, Date]) -> Date:
    action = ACTIONS[order.name]
    return action.opens(view, order, month, last.get(action.clock(order) or ""))


def schedule(view: View, orders: Sequence[Order]) -> list[Date | None]:
    """The month in which each is first taken. One that waits behind a repeating order has none yet."""
    months: list[Date | None] = [None] * len(orders)
    waiting = {place: order for place, order in enumerate(orders) if order.name in ACTIONS}
    month, last = view.date.next_month(), dict(books.house_of(view).last)
    for _ in range(3 * view.rules.noble_house.months_queued):
        if all(months[place] for place in waiting):
            break
        month, place = min((opens(view, order, month, last), place) for place, order in waiting.items())
        order, months[place] = waiting[place], months[place] or month
        if clock := ACTIONS[order.name].clock(order):
            last[clock] = month
        if not order.repeat:
            del waiting[place]
        elif not clock:
            break
        month = month.next_month()
    return months


def month_of(view: View, order: Order) -> Date | None:
    """When an order is taken, or would be if it were given now."""
    orders = queued(view)
    place = next((place for place, other in enumerate(orders) if other is order), len(orders))
    return schedule(view, [*orders[:place], order, *orders[place + 1 :]])[place]


def trial_of(view: View, order: Order) -> PoolTest | None:
    return ACTIONS[order.name].trial(view, order, month_of(view, order) or view.date.next_month())


def free_months(view: View) -> int:
    """The months of this season that no action is going to take."""
    orders, turn = queued(view), view.date.next_turn()
    months = schedule(view, orders)
    if any(order.repeat and not ACTIONS[order.name].clock(order) for order in orders if order.name in ACTIONS):
        return 0
    return view.date.months_to_turn - sum(1 for month in months if month and month <= turn)


def remember(realm: Realm, house: House) -> None:
    """The season's actions were gone before the realm's other orders were kept for Repeat last season."""
    if house.taken:
        waiting = {order.id for order in realm.orders}
        done = [order for order in house.taken if order.id not in waiting]
        for place, order in enumerate(done):
            order.details[COPY] = sum(earlier.name == order.name for earlier in done[: place + 1])
        realm.last_orders = [*(order for order in realm.last_orders if order.kind != HouseActions.key), *done]
        house.taken = []


def waiting(realm: Realm, order_id: str) -> Order:
    for order in realm.orders:
        if (order.kind, order.id) == (HouseActions.key, order_id):
            return order
    raise Refusal("That order is no longer waiting. See /house queue.")


def bring_forward(realm: Realm, order_id: str) -> None:
    check_may_act(realm)
    first = waiting(realm, order_id)
    realm.orders.sort(key=lambda order: order is not first)


class HouseActions(OrderKind):
    key = "house"
    label = "House Action"
    about = "Your noble House's one action a month."
    repeats = "until done"

    def offered(self, view: View) -> bool:
        return books.has_house(view)

    def choices(self, view: View) -> list[Candidate]:
        rows = ((key, action.row(view.rules)) for key, action in ACTIONS.items())
        return [Candidate(key, row.name, row.about.partition(". ")[0], row.aliases) for key, row in rows]

    def targets(self, view: View, name: str) -> list[Candidate] | None:
        return ACTIONS[name].targets(view) if name in ACTIONS and self.offered(view) else None

    def amount_label(self, view: View, name: str) -> str | None:
        return ACTIONS[name].amount_label

    def assign(self, view: View, order: Order, adventurer: str | None) -> None:
        """What was left unsaid is settled now, so that the order does not change its mind while it waits."""
        books.house_of(view)
        taken = [other.details.get(COPY) for other in queued(view) if other.name == order.name]
        order.details.setdefault(COPY, next(number for number in count(1) if number not in taken))
        if self._target(view, order):
            for question in ACTIONS[order.name].questions(view, order):
                order.details.setdefault(question.detail, next((choice.id for choice in question.choices), ""))

    def slot(self, order: Order) -> object:
        return order.name, order.details.get(COPY)

    def check(self, view: View, order: Order) -> None:
        if order.name not in ACTIONS:
            raise Refusal("There is no such House Action.")
        if self.targets(view, order.name) is not None and not self._target(view, order):
            raise Refusal("What it was aimed at is no longer open to it.")
        ACTIONS[order.name].check(view, order)

    def check_with(self, view: View, order: Order, others: list[Order]) -> None:
        most = view.rules.noble_house.months_queued
        if sum(other.kind == self.key for other in others) >= most:
            raise Refusal(f"A House can have {most} actions waiting. Cancel one in /house queue first.")
        soonest = opens(view, order, view.date.next_month(), books.house_of(view).last)
        if soonest > view.date.next_month(most):
            raise Refusal(f"{self.describe(view, order)} cannot be rolled again until {soonest}.")
        trial = trial_of(view, order)
        if trial and not trial.chance() and not trial.modifiers:
            raise Refusal(f"That is Difficulty {trial.difficulty}, which {trial.pool} cannot reach. Try for less.")

    def describe(self, view: View, order: Order) -> str:
        if target := self._target(view, order):
            action = ACTIONS[order.name]
            return f"{action.row(view.rules).name}: {action.particulars(view, order, target.name)}"
        return super().describe(view, order)

    def preview(self, view: View, order: Order) -> Preview:
        month, trial = month_of(view, order), trial_of(view, order)
        when = (
            f"It takes the month that ends on {month}{', and goes on until it is done' if order.repeat else ''}."
            if month
            else "It takes the first month after the repeating action ahead of it is done."
        )
        odds = _odds(trial) if trial else ["It needs no test."]
        if trial and trial.modifiers and not month:
            odds = [*odds, "Those are this season's odds, and it may be taken in another."]
        return Preview((when, *odds, *ACTIONS[order.name].expect(view, order)), when=month)

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        view, action = play.view(realm), ACTIONS[order.name]
        house = books.house_of(view)
        house.taken = [*(other for other in house.taken if other.id != order.id), order.model_copy(deep=True)]
        attempt = Attempt(play, realm, house, order, self.describe(view, order), action.trial(view, order, play.date))
        house.last |= dict.fromkeys((action.key, action.clock(order) or action.key), play.date)
        if action.perform(attempt):
            order.repeat = False

    def _target(self, view: View, order: Order) -> Candidate | None:
        return next((choice for choice in self.targets(view, order.name) or [] if choice.id == order.target), None)


def _odds(trial: PoolTest) -> Iterator[str]:
    modifiers = "".join(f", {part.label} {signed(part.amount)}" for part in trial.modifiers)
    yield f"{trial.pool}{modifiers}, against Difficulty {trial.difficulty}."
    better = ((degrees, trial.chance(degrees)) for degrees in range(2, trial.rule.most_degrees + 1))
    chances = [
        f"Success {percent(trial.chance())}",
        *(f"{degrees}+ degrees {percent(chance)}" for degrees, chance in better if chance),
        *([f"critical failure {percent(trial.critical_chance)}"] if trial.critical_chance else []),
    ]
    yield " · ".join(chances)


HOUSE_ACTIONS = HouseActions()
