"""What happened, who may know it, and why it happened."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, ClassVar, Generic, Protocol, cast, dataclass_transform, runtime_checkable

from msgspec import Struct, StructMeta, field
from pydantic.alias_generators import to_snake
from typing_extensions import TypeVar

from engine.base.calendar import Date
from engine.rules.row import Fixed
from engine.state.holder import Saved
from engine.state.steps import Step


class Audience(Saved, Fixed):
    """The GM can see every event; these are the others who can."""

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


class _Kind(StructMeta):
    def __new__(
        meta, name: str, bases: tuple[type, ...], body: dict[str, Any], *, weight: int = 0, **options: Any
    ) -> Any:
        named = {"kind": to_snake(name).replace("_", "-"), "weight": weight}
        return super().__new__(meta, name, bases, body | named, kw_only=True, **options)


@dataclass_transform(kw_only_default=True)
class Fact(Struct, metaclass=_Kind):
    """A kind of thing that can happen. Subclass it next to the code that makes it happen.

    Its fields are names and numbers as they stood at the time, so that the journal can be told years later. A
    weight of 1 (a footnote) to 10 (the fall of a realm) ranks it in the chronicle; 0 is bookkeeping. Code that
    must know what a fact was about reads an id, never a name.
    """

    kind: ClassVar[str]
    weight: ClassVar[int]
    leads_on: ClassVar[bool] = True  # whether anything in a later month can name it as its cause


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


class Event(Struct, Generic[F_co], omit_defaults=True):
    """A fact, with when it happened, why, and who may know it. The journal stores it just as it stands."""

    id: str
    kind: str  # of its fact
    date: Date
    step: Step | None  # none between ticks
    audience: Audience
    about: tuple[str, ...]  # ids of the realms and rivals that its audience may connect it with
    fact: F_co = field(name="facts")
    cause: str | None = None
    weight: int = 0
    story: str | None = None  # the id of its storyline, if all of its audience know of that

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
