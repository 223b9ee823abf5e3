"""What each of the twelve House Actions must be able to do."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import ClassVar

from engine.base.calendar import Date
from engine.core.effects import Part
from engine.core.orders.kind import Candidate
from engine.core.play import Play
from engine.core.view import View
from engine.house.books import house_of
from engine.house.pool import Pool, PoolResult, PoolTest
from engine.rules import Rules
from engine.rules.house import HouseAction
from engine.state.house import House
from engine.state.orders import Order
from engine.state.realm import Realm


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
        return self.order.target or ""

    def roll(self) -> PoolResult:
        if self.trial is None:
            raise RuntimeError(f"{self.what} has no test")
        return self.trial.roll(self.play, self.house, self.what)


@dataclass(frozen=True, slots=True)
class Question:
    """Something that an action needs besides its target. The answer is one of the order's details."""

    detail: str
    label: str
    choices: list[Candidate]


class Action(ABC):
    """All but `perform` work from a view, and may take it that the order's target is one of `targets`."""

    key: ClassVar[str]  # with underscores, the name of its rule
    asks: ClassVar[str] = ""  # for its target
    amount_label: ClassVar[str | None] = None

    def row(self, rules: Rules) -> HouseAction:
        row: HouseAction = getattr(rules, self.key.replace("-", "_"))
        return row

    def targets(self, view: View) -> list[Candidate] | None:
        return None

    def questions(self, view: View, order: Order) -> list[Question]:
        """Each with the answers that could be given, the likeliest first."""
        return []

    def answer(self, view: View, order: Order, detail: str) -> str:
        """The answer that the order gives, or else the likeliest."""
        if detail in order.details:
            return str(order.details[detail])
        asked = (question for question in self.questions(view, order) if question.detail == detail)
        return next((choice.id for question in asked for choice in question.choices), "")

    def particulars(self, view: View, order: Order, target: str) -> str:
        """The name of its target, with whatever else tells two orders apart."""
        return target

    @abstractmethod
    def check(self, view: View, order: Order) -> None: ...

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

    @abstractmethod
    def expect(self, view: View, order: Order) -> Iterable[str]:
        """What it costs and what comes of it."""

    @abstractmethod
    def perform(self, attempt: Attempt) -> bool:
        """Returns whether it is done, so that a repeating order ends."""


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
