"""What happened, who may know it, and why it happened."""

from dataclasses import dataclass
from typing import Any, ClassVar, dataclass_transform

from pydantic import ConfigDict
from pydantic.alias_generators import to_snake

from engine.base.calendar import Date
from engine.state.holder import Saved


class Audience(Saved):
    """The GM can see every event; these are the others who can."""

    model_config = ConfigDict(frozen=True)

    everyone: bool = False
    realms: tuple[str, ...] = ()

    def includes(self, realm: str | None) -> bool:
        return self.everyone or realm in self.realms


EVERYONE = Audience(everyone=True)
GM_ONLY = Audience()


def only(*realms: str) -> Audience:
    return Audience(realms=realms)


@dataclass_transform(kw_only_default=True)
class Fact:
    """A kind of thing that can happen. Subclass it next to the code that makes it happen.

    Its fields are names and numbers as they stood at the time, so that the journal can be told years later. A
    weight of 1 (a footnote) to 10 (the fall of a realm) ranks it in the chronicle; 0 is bookkeeping.
    """

    kind: ClassVar[str]
    weight: ClassVar[int]

    def __init_subclass__(cls, weight: int = 0) -> None:
        cls.kind = to_snake(cls.__name__).replace("_", "-")
        cls.weight = weight
        dataclass(kw_only=True)(cls)


class Event(Saved):
    """A fact as the journal keeps it."""

    id: str
    kind: str
    date: Date
    step: str  # the printed step, or nothing between ticks
    audience: Audience
    about: tuple[str, ...]  # ids of the realms and rivals that its audience may connect it with
    cause: str | None
    weight: int
    facts: dict[str, Any]

    @property
    def happened(self) -> Date:
        return story_date(self.date, self.step)


def story_date(clock: Date, step: str) -> Date:
    """What is done between ticks belongs to the month to come, though the clock still shows the last."""
    return clock if step else clock.next_month()
