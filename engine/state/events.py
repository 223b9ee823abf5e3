"""What happened, who may know it, and why it happened."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, Generic, Protocol, cast, dataclass_transform, runtime_checkable

from pydantic import ConfigDict
from pydantic.alias_generators import to_snake
from typing_extensions import TypeVar

from engine.base.calendar import Date
from engine.state.holder import Saved
from engine.state.steps import Step


class Audience(Saved):
    """The GM can see every event; these are the others who can."""

    model_config = ConfigDict(frozen=True)

    everyone: bool = False
    realms: tuple[str, ...] = ()

    def includes(self, realm: str | None) -> bool:
        return self.everyone or realm in self.realms

    def covers(self, other: "Audience") -> bool:
        return self.everyone or (not other.everyone and set(other.realms) <= set(self.realms))


EVERYONE = Audience(everyone=True)
GM_ONLY = Audience()


@lru_cache(maxsize=256)
def only(*realms: str) -> Audience:
    return Audience(realms=realms)


@dataclass_transform(kw_only_default=True)
class Fact:
    """A kind of thing that can happen. Subclass it next to the code that makes it happen.

    Its fields are names and numbers as they stood at the time, so that the journal can be told years later. A
    weight of 1 (a footnote) to 10 (the fall of a realm) ranks it in the chronicle; 0 is bookkeeping. Code that
    must know what a fact was about reads an id, never a name.
    """

    __pydantic_config__ = ConfigDict(extra="forbid")

    kind: ClassVar[str]
    weight: ClassVar[int]
    leads_on: ClassVar[bool] = True  # whether anything in a later month can name it as its cause

    def __init_subclass__(cls, weight: int = 0) -> None:
        cls.kind = to_snake(cls.__name__).replace("_", "-")
        cls.weight = weight
        dataclass(kw_only=True, eq=False, repr=False)(cls)  # Hundreds of kinds share the two methods below.

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"


@runtime_checkable
class Narrative(Protocol):
    """A fact that brings its own words, from the rules or the GM."""

    told: str


@runtime_checkable
class Local(Protocol):
    """A fact that happened in one province."""

    province: str


F_co = TypeVar("F_co", bound=Fact, default=Fact, covariant=True)
F = TypeVar("F", bound=Fact)


@dataclass(slots=True)
class Event(Generic[F_co]):
    """A fact, with when it happened, why, and who may know it."""

    id: str
    date: Date
    step: Step | None  # none between ticks
    audience: Audience
    about: tuple[str, ...]  # ids of the realms and rivals that its audience may connect it with
    cause: str | None
    weight: int
    fact: F_co
    story: str | None = None  # the id of its storyline, if all of its audience know of that

    @property
    def kind(self) -> str:
        return self.fact.kind

    @property
    def happened(self) -> Date:
        return story_date(self.date, self.step)


def events_of(kind: type[F], events: Iterable[Event]) -> list[Event[F]]:
    return [cast("Event[F]", event) for event in events if isinstance(event.fact, kind)]


def facts_of(kind: type[F], events: Iterable[Event]) -> list[F]:
    return [event.fact for event in events if isinstance(event.fact, kind)]


def story_date(clock: Date, step: Step | None) -> Date:
    """What is done between ticks belongs to the month to come, though the clock still shows the last."""
    return clock if step else clock.next_month()
