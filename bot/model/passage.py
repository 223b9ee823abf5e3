"""A piece of the chronicle."""

from collections.abc import Callable
from typing import NamedTuple, Self

from pydantic import BaseModel, ConfigDict

from bot.pictures.map_state import Colour, MapState
from engine.base.calendar import Date
from engine.state.storyline import StoryKind
from engine.state.voice import Remembered


class Headline(NamedTuple):
    weight: int
    kind: str
    line: str


class MapNote(BaseModel):
    """What is noted beside a passage of the chronicle, for later maps and for the book. All of it is public."""

    model_config = ConfigDict(extra="forbid")

    borders: int | None = None  # as the tick left them, so that the next can tell if they moved in between
    rulers: dict[str, str] = {}  # by realm, those who ruled as the tick began and are not in the last survey
    colours: dict[str, Colour] = {}  # when they change, and at the end of a year
    opening: MapState | None = None  # before the first tick
    survey: MapState | None = None  # at the end of a year


class Instalment(BaseModel):
    """What one passage's news added to one storyline, whether or not the post had room for it."""

    model_config = ConfigDict(extra="forbid")

    story: str
    name: str
    kind: StoryKind
    parties: tuple[str, ...]
    people: tuple[str, ...] = ()
    follows: str | None = None
    premise: str = ""  # who began it, when and why
    text: str
    gist: str = ""  # the weightiest of it, in a plain line
    outcome: str | None = None  # once it is over
    weight: int
    facts: tuple[str, ...] = ()  # their kinds
    posted: int = 0  # how many of the passage's sentences are its own


class Passage(BaseModel):
    """Kept as it was posted. Its text carries the marks of `bot.text.markup`."""

    model_config = ConfigDict(extra="forbid")

    date: Date
    text: str
    heading: str = ""  # the season's name, unless it is given
    headline: str = ""
    instalments: tuple[Instalment, ...] = ()
    realms: tuple[str, ...] = ()
    phrasings: tuple[str, ...] = ()  # so that the next seasons can choose others
    headlines: tuple[Headline, ...] = ()  # for the year's annal: weighty news that is part of no storyline
    map_note: MapNote | None = None  # for maps and the book
    remembered: tuple[Remembered, ...] = ()  # those whom its tick took away

    def reworded(self, reword: Callable[[str], str]) -> Self:
        def prose(part: BaseModel, *fields: str) -> dict[str, object]:
            return {field: reword(text) for field in fields if (text := getattr(part, field))}

        told = [
            one.model_copy(update=prose(one, "name", "premise", "text", "gist", "outcome")) for one in self.instalments
        ]
        headlines = [one._replace(line=reword(one.line)) for one in self.headlines]
        parts = {"instalments": tuple(told), "headlines": tuple(headlines)}
        return self.model_copy(update=prose(self, "text", "heading", "headline") | parts)

    @property
    def title(self) -> str:
        return self.heading or self.date.season_name

    @property
    def full_title(self) -> str:
        return f"{self.title} · {self.headline}" if self.headline else self.title
