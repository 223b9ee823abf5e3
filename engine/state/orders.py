"""An order waiting for its step, and what some kinds ask for besides."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, ValidationInfo, field_validator

from engine.base.refusal import Refusal
from engine.rules.war import Arm
from engine.state.holder import Saved
from engine.state.payloads import P, Payload, by_kind, parse, read_as
from engine.state.voice import Words


class Reroll(StrEnum):
    """The point to spend if the test fails."""

    PRESTIGE = "prestige"
    FATE = "fate"


class FreeTimeDetails(Payload):
    kinds = ("downtime",)

    point: int | None = None  # which of its Adventurer's points it spends


class ThreadDetails(Payload):
    kinds = ("thread",)

    season: int | None = None  # the last in which its officer worked on it
    thread_name: str | None = None  # for when the thread is over


class SettleDetails(Payload):
    kinds = ("settle",)

    promised: bool = False  # It was given in format 1, so it costs no more than was shown, and offends nobody.


class WarDetails(Payload):
    kinds = ("war",)

    province: str | None = None  # to attack first


class HireDetails(Payload):
    kinds = ("mercenaries",)

    months: int | None = None


class DeployDetails(Payload):
    """Whatever is None is left to the marshal."""

    kinds = ("deploy",)

    hordes: dict[str, int] = {}  # how many of each to buy
    arms: list[Arm] = []  # what the rest of its Military buys, in equal parts
    commander: str | None = None
    rally: bool | None = None
    veterans: bool | None = None


class SiteDetails(Payload):
    kinds = ("build-defenses", "establish-investment")

    province: str | None = None


class TroopDetails(Payload):
    kinds = ("train-troops",)

    training: str | None = None


class ResourceDetails(Payload):
    kinds = ("manage-resources",)

    source: str | None = None  # the first, which gives the order's amount
    other_sources: dict[str, int] = {}  # the points from each


Details = (
    FreeTimeDetails
    | ThreadDetails
    | SettleDetails
    | WarDetails
    | HireDetails
    | DeployDetails
    | SiteDetails
    | TroopDetails
    | ResourceDetails
)
DETAILS = by_kind(Details)


class Order(Saved):
    """Every kind of order has this one shape. `name`, `target` and the officers are ids."""

    id: str = ""
    kind: str
    name: str
    target: str | None = None
    amount: int | None = None
    officer: str | None = None
    assistants: list[str] = []
    reroll: Reroll | None = None
    repeat: bool = False
    line: Words = ""  # the player's own, until it has been told
    number: int | None = None  # tells apart like orders that may wait side by side, as House Actions do
    details: Annotated[Details | None, Field(validate_default=True)] = None

    @field_validator("details", mode="before")
    @classmethod
    def _shaped_by_kind(cls, value: object, info: ValidationInfo) -> Payload | None:
        return parse(DETAILS.get(info.data.get("kind", "")), value)

    def copied(self) -> Self:
        """A deep copy, without the cost of `copy.deepcopy`, since a menu drafts dozens."""
        details = self.details and self.details.copied()
        return self.altered(assistants=list(self.assistants), details=details)

    def details_as(self, shape: type[P]) -> P:
        return read_as(shape, self.details)

    @property
    def target_id(self) -> str:
        """Its target, for a kind that must have one."""
        if self.target is None:
            raise Refusal("That order has no target.")
        return self.target

    @property
    def officer_id(self) -> str:
        """Who leads it, for a kind that must have someone."""
        if self.officer is None:
            raise Refusal("That order has no officer.")
        return self.officer

    @property
    def crew(self) -> list[str]:
        return [self.officer, *self.assistants] if self.officer else self.assistants
