"""The words for each kind of fact. They are Jinja templates in `tellings/*.toml`, keyed by the fact's kind."""

import tomllib
from collections.abc import Callable, Mapping
from functools import cache
from importlib.resources import files
from typing import Literal

from msgspec.structs import asdict
from pydantic import BaseModel, ConfigDict

from engine.base import own_words
from engine.base.calendar import Date
from engine.base.phrases import one_article
from engine.state.events import Event, Narrative


class Telling(BaseModel):
    model_config = ConfigDict(extra="forbid")

    report: str  # one plain line, for private reports and replies
    chronicle: list[str] = []  # phrasings for everyone
    then: list[str] = []  # shorter ones, for when its cause has just been told
    again: list[str] = []  # for when the like has happened before in its storyline
    several: str = ""  # one line for two or more of a kind, which it is given as `facts`
    alike_in: list[str] | None = None  # the fields that they must share; by default, any two realms that they are about
    leads: bool = False  # its story is always named
    remark: bool = False  # it comments on its cause, and is told straight after that
    foretells: bool = False  # it says no more than its storyline's `watch`
    hints: bool = False  # at something to come, so that it makes a story only where there is room
    asks: bool = False  # its answer is the news, so it has no claim to a line outside its story
    complete: bool = False  # its words show the lesser news that it causes
    verdict: bool = False  # on an aim, which the end of a war that was fought for it gives as well
    tone: Literal["warm", "cold"] | None = None  # of one realm to another; a change of it is remarked on
    yearly: bool = False  # it belongs to the year's summary, and to no season
    quoted: bool = False  # the words of a player or the GM, which are always told
    headline: str = ""  # in the present tense, for a season whose weightiest news it is
    annal: str = ""  # a plain line for everyone, where `report` will not do; one that renders empty is left out


@cache
def tellings() -> dict[str, Telling]:
    subjects = (
        tomllib.loads(subject.read_text("utf-8")) for subject in (files("bot.chronicle") / "tellings").iterdir()
    )
    return {kind: Telling(**words) for subject in subjects for kind, words in subject.items()}


def line(event: Event) -> str:
    """The event in a plain line."""
    return render(tellings()[event.kind].report, event)


def render(template: str, event: Event) -> str:
    return fill(template, event.happened, asdict(event.fact))


def fill(template: str, today: Date, values: Mapping[str, object]) -> str:
    text = _compiled(template)({"season": today.season, **values, "today": today}).strip()
    return own_words.around(text, one_article)


def plainly(event: Event) -> str:
    """Public news in one plain line. Narration from the rules is a whole scene, and has none unless it is given one."""
    words = tellings()[event.kind]
    template = words.annal or ("" if isinstance(event.fact, Narrative) else words.report)
    return render(template, event).partition("\n")[0]


@cache
def _compiled(template: str) -> Callable[[Mapping[str, object]], str]:
    from bot.chronicle.templates import TEMPLATES  # It loads Jinja.

    return TEMPLATES.from_string(template).render
