"""A story that runs through many events, such as a war, a feud or a great work."""

from enum import StrEnum, auto
from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from engine.base.calendar import Date
from engine.state.events import EVERYONE, Audience
from engine.state.holder import Saved


class StoryKind(StrEnum):
    WAR = auto()
    FEUD = auto()
    ALLIANCE = auto()
    TREATY = auto()
    THREAD = auto()
    DESIGN = auto()
    AMBITION = auto()
    WORK = auto()
    CRISIS = auto()
    CHAIN = auto()
    LIFE = auto()


class Beat(Saved):
    """Something that one party did to another, kept so that a war can be summed up and a pattern noticed."""

    did: Literal["beat", "holds", "took", "subdued"]
    by: str
    to: str
    place: str = ""  # by name
    year: int = 0


class Storyline(Saved):
    """All who know of it may read its words, so they must hold no secret from them."""

    id: str
    kind: StoryKind
    name: str  # "The Miller's Claim"
    parties: Annotated[list[str], Field(min_length=1)]  # realms and rivals, the mover first
    people: list[str] = []  # by name, the chief first
    aim: str = ""  # what the mover means to do: "take Ashmere"
    cause: str = ""  # "over the raid of 1541"
    stake: str = ""  # "the throne of Varn"
    watch: str = ""  # "Aldous marches in autumn, unless someone stops him."
    outcome: str = ""  # "Norvik kept Wolfbury."
    follows: str | None = None  # the storyline that it grew out of
    nth: PositiveInt = 1  # how many of its kind and topic there have been, each within memory of the last
    began: Date
    stirred: Date  # its latest news
    ended: Date | None = None
    beats: list[Beat] = []
    known: Audience = EVERYONE
    topic: str = ""  # by which the code that opened it finds it again; no view shows it
    events: list[str] = []  # those that may yet be named as a cause; no view shows them
