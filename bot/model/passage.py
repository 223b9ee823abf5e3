"""A piece of the chronicle."""

from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

from bot.pictures.map_state import MapNote
from engine.base.calendar import Date


class Headline(NamedTuple):
    weight: int
    kind: str
    line: str


class Passage(BaseModel):
    """Kept as it was posted. Its text carries the marks of `bot.text.markup`."""

    model_config = ConfigDict(extra="forbid")

    date: Date
    text: str
    heading: str = ""  # the season's name, unless it is given
    realms: tuple[str, ...] = ()
    phrasings: tuple[str, ...] = ()  # so that the next seasons can choose others
    headlines: tuple[Headline, ...] = ()  # for the year's annal
    margin: MapNote | None = None  # for maps and the book

    @property
    def title(self) -> str:
        return self.heading or self.date.season_name
