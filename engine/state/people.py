"""What makes someone a person, be they an officer, a rival's ruler or an exile."""

from typing import Annotated

from engine.base.calendar import Date
from engine.rules.row import Of
from engine.state.holder import Kept, Saved
from engine.state.voice import Image, Words


class Famed(Saved, mixin=True):
    byname: str = ""  # "the Builder"
    record: Annotated[dict[str, int], Of("bynames")] = {}  # how often they have done what earns each
    about: Words = ""
    portrait: Image = ""


class Person(Kept, Famed):
    title: str = ""
    trait: Annotated[str | None, Of("traits")] = None
    want: Annotated[str | None, Of("wants")] = None
    wants_from: Date | None = None  # when they began to want it or, with no want, when they will next
    grudge: str = ""  # "being passed over for Marshal Oda in 1542". It may be made public.

    @property
    def styled(self) -> str:
        """`Steward Oswin the Builder`."""
        return " ".join(filter(None, (self.title, self.name, self.byname)))

    @property
    def spellings(self) -> tuple[str, ...]:
        return self.name, self.styled, f"{self.title} {self.name}".strip(), f"{self.name} {self.byname}".strip()


class Kin(Person):
    """A spouse, or a child who is not yet of age."""


class Quarrel(Saved):
    between: tuple[str, str]  # Aides
    began: Date
    story: str


class Exile(Person):
    """Someone who has left a realm or claimed its throne. That realm sees all of this."""

    pretender: bool = False
    since: Date  # they were last heard of
    host: str = ""  # the name of the court that has taken them in
    thread: str | None = None  # the trouble that they now lead
    tries: int = 0  # how many they have led
    backer: str = ""  # as far as the realm knows
    plot: str | None = None  # the event that began their trouble, by which its author may be uncovered
    story: str | None = None  # the last that they were in
