"""A piece of the chronicle."""

from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

from bot.pictures.map_state import Colour, MapState
from engine.base.calendar import Date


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
    survey: MapState | None = None  # at the end of a year


class Passage(BaseModel):
    """Kept as it was posted. Its text carries the marks of `bot.text.markup`."""

    model_config = ConfigDict(extra="forbid")

    date: Date
    text: str
    heading: str = ""  # the season's name, unless it is given
    realms: tuple[str, ...] = ()
    phrasings: tuple[str, ...] = ()  # so that the next seasons can choose others
    headlines: tuple[Headline, ...] = ()  # for the year's annal
    map_note: MapNote | None = None  # for maps and the book

    @property
    def title(self) -> str:
        return self.heading or self.date.season_name
