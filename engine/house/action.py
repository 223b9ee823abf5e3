"""What the twelve House Actions, each a kind of order, have in common."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from typing import TYPE_CHECKING, ClassVar

from engine.base.calendar import Date
from engine.base.phrases import signed
from engine.base.refusal import Refusal, passes
from engine.core.effects import Part
from engine.core.orders import steps
from engine.core.orders.kind import Candidate, Earlier, OrderKind, Phase, Preview
from engine.core.orders.price import Price, after_paying
from engine.core.play import Play
from engine.core.view import View
from engine.house.books import has_house, house_of
from engine.house.pool import Pool, PoolResult, PoolTest, percent
from engine.rules import Rules
from engine.rules.house import HouseAction
from engine.state.house import House
from engine.state.orders import Order
from engine.state.realm import Realm

if TYPE_CHECKING:
    from engine.house.queue import HouseQueue


@dataclass(frozen=True, slots=True)
class Attempt:
    """An action in the month that it is taken."""

    play: Play
    realm: Realm
    house: House
    order: Order
    what: str
    trial: PoolTest | None

    @property
    def view(self) -> View:
        return self.play.view(self.realm)

    @property
    def target(self) -> str:
        return self.order.target_id

    def roll(self) -> PoolResult:
        if self.trial is None:
            raise RuntimeError(f"{self.what} has no test")
        return self.trial.roll(self.play, self.house, self.what)


@dataclass(frozen=True, slots=True)
class Question:
    """Something that an action needs besides its target. The answer goes in the order's details."""

    subject: str  # in one word
    label: str
    choices: list[Candidate]  # the likeliest first
    chosen: str | None  # the order's own answer, or else the likeliest


class HouseOrder(OrderKind):
    """A subclass gives `key`, `check_means`, `expect` and `perform`, and as it needs them `targets` and the rest.

    Its key, with underscores, names its rule. Those three may take it that the order's target is one of `targets`.
    """

    label = "House Action"
    about = "Your noble House's one action a month."
    repeats = "until done"
    phase = Phase.HOUSE
    queues = True
    target_question: ClassVar[str] = ""

    def __init__(self, queue: "HouseQueue") -> None:
        self.queue = queue

    def row(self, rules: Rules) -> HouseAction:
        row: HouseAction = getattr(rules, self.key.replace("-", "_"))
        return row

    def offered(self, view: View) -> bool:
        return has_house(view)

    def choices(self, view: View) -> list[Candidate]:
        row = self.row(view.rules)
        return [Candidate(self.key, row.name, row.about.partition(". ")[0], row.aliases)]

    def question(self, view: View, order: Order) -> Question | None:
        return None

    def answer(self, order: Order, chosen: str) -> None:
        """Put an answer to its `question` in the order."""
        return

    def assign(self, view: View, order: Order, adventurer: str | None) -> None:
        """What was left unsaid is settled now, so that the order does not change its mind while it waits."""
        house_of(view)
        taken = [other.number for other in view.realm.orders if other.kind == self.key]
        order.number = order.number or next(number for number in count(1) if number not in taken)
        if self._target(view, order) and (question := self.question(view, order)) and question.chosen:
            self.answer(order, question.chosen)

    def slot(self, order: Order) -> object:
        return order.number

    def check(self, view: View, order: Order) -> None:
        if self.targets(view, order.name) is not None and not self._target(view, order):
            raise Refusal("What it was aimed at is no longer open to it.")
        self.check_means(view, order)

    @abstractmethod
    def check_means(self, view: View, order: Order) -> None:
        """Refuse it for any cause but its target being gone."""

    def at_stake(self, view: View, order: Order) -> Mapping[str, int]:
        """The most free points, by Resource, that one month's dice can take beyond its price."""
        return {}

    def lacking(self, view: View, order: Order) -> int | None:
        """The degrees that would finish its work, if a second such order would then have nothing to do."""
        return None

    def in_turn(self, view: View, orders: list[Order]) -> list[Order]:
        return [order for _, order in self.queue.dated(view, orders)]

    def doubt(self, view: View, order: Order, earlier: Earlier) -> str | None:
        ahead = [(kind, other) for kind, other in earlier if isinstance(kind, HouseOrder)]
        months, lacking = view.rules.noble_house.months_queued, self.lacking(view, order)
        same = (
            one for kind, one in ahead if kind is self and (one.target, one.details) == (order.target, order.details)
        )
        tries = sum(months if other.repeat else 1 for other in same)
        if tries and lacking is not None and tries * view.rules.house_tests.most_degrees >= lacking:
            return "It lapses if the same action, earlier in the queue, leaves nothing to do."
        stakes = (
            Price(points=kind.at_stake(view, other))
            for kind, other in ahead
            for _ in range(months if other.repeat else 1)
        )
        if not passes(steps.check, after_paying(view, Price.of_all(stakes)), self, order):
            return "It lapses if the actions before it use up the points that it needs."
        return None

    def check_limits(self, view: View, order: Order, others: list[Order]) -> None:
        most = view.rules.noble_house.months_queued
        if sum(other.kind in self.queue.actions for other in others) >= most:
            raise Refusal(f"A House can have {most} actions waiting. Cancel one in /house queue first.")
        soonest = self.queue.opens(view, order, view.date.next_month(), house_of(view).last)
        if soonest > view.date.next_month(most):
            raise Refusal(f"{self.describe(view, order)} cannot be rolled again until {soonest}.")
        trial = self.queue.trial_of(view, order)
        if trial and not trial.chance() and not trial.modifiers:
            raise Refusal(f"That is Difficulty {trial.difficulty}, which {trial.pool} cannot reach. Try for less.")

    def difficulty(self, view: View, order: Order) -> int | None:
        """None if it needs no test."""
        return getattr(self.row(view.rules), "difficulty", None)

    def modifiers(self, view: View, month: Date) -> tuple[Part, ...]:
        return ()

    def trial(self, view: View, order: Order, month: Date) -> PoolTest | None:
        row, difficulty = self.row(view.rules), self.difficulty(view, order)
        if difficulty is None:
            return None
        pool = Pool.of(house_of(view), row.ability, steward=row.steward)
        return PoolTest(view.rules.house_tests, pool, difficulty, self.modifiers(view, month))

    def clock(self, order: Order) -> str | None:
        """Orders that share a clock share a wait."""
        return None

    def opens(self, view: View, order: Order, month: Date, last: Date | None) -> Date:
        """The first month from `month` on in which it may be taken, if its clock was started on `last`."""
        return month

    def describe(self, view: View, order: Order) -> str:
        name, target = self.row(view.rules).name, self._target(view, order)
        return f"{name}: {self.describe_target(view, order, target.name)}" if target else name

    def describe_target(self, view: View, order: Order, target: str) -> str:
        """The name of its target, with whatever else tells two orders apart."""
        return target

    def preview(self, view: View, order: Order) -> Preview:
        month, trial = self.queue.month_of(view, order), self.queue.trial_of(view, order)
        when = (
            f"It takes the month that ends on {month}{', and goes on until it is done' if order.repeat else ''}."
            if month
            else "It takes the first month after the repeating action ahead of it is done."
        )
        odds = _odds(trial) if trial else ["It needs no test."]
        if trial and trial.modifiers and not month:
            odds = [*odds, "Those are this season's odds, and it may be taken in another."]
        return Preview((when, *odds, *self.expect(view, order)), when=month)

    @abstractmethod
    def expect(self, view: View, order: Order) -> Iterable[str]:
        """What it costs and what comes of it."""

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        view = play.view(realm)
        house = house_of(view)
        house.taken = [*(other for other in house.taken if other.id != order.id), order.copied()]
        attempt = Attempt(play, realm, house, order, self.describe(view, order), self.trial(view, order, play.date))
        house.last |= dict.fromkeys((self.key, self.clock(order) or self.key), play.date)
        if self.perform(attempt):
            order.repeat = False

    @abstractmethod
    def perform(self, attempt: Attempt) -> bool:
        """Returns whether it is done, so that a repeating order ends."""

    def _target(self, view: View, order: Order) -> Candidate | None:
        targets = self.targets(view, order.name) if self.offered(view) else None
        return next((choice for choice in targets or [] if choice.id == order.target), None)


def season_end(month: Date) -> Date:
    return month if month.ends_season else month.next_turn()


def next_season(month: Date, last: Date | None) -> Date:
    """`opens`, for what is done once a season."""
    return season_end(month).next_month() if last and last.seasons == month.seasons else month


def progress(view: View, resource: str, points: int, cost: int, each: str = "Each degree") -> Iterator[str]:
    """For a preview: how far something that is paid for by degrees has come."""
    name, free = view.rules.house_resources[resource].name, house_of(view).free(resource)
    yield f"{each} invests 1 {name}. So far {points} of {cost}; free {name} {free}."
    if free < cost - points:
        yield f"You will need {cost - points - free} more {name} to finish it."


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
