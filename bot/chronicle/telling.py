"""The words for each kind of fact. They are Jinja templates in `tellings/*.toml`, keyed by the fact's kind."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Literal

from jinja2 import Environment, StrictUndefined, Template, pass_context
from jinja2.runtime import Context
from pydantic import BaseModel, ConfigDict

from bot.chronicle import grammar
from bot.text import markup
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


@pass_context
def _since(context: Context, then: Date) -> str:
    return grammar.since(then, context["today"])


@pass_context
def _after(context: Context, then: Date) -> str:
    return grammar.after(then, context["today"])


@pass_context
def _year_if_past(context: Context, then: Date) -> str:
    return f" in {then.game_year}" if then.game_year < context["today"].game_year else ""


@pass_context
def _span(context: Context, then: Date) -> str:
    return grammar.span(then, context["today"])


# The output is plain text, which is escaped where it is shown.
TEMPLATES = Environment(undefined=StrictUndefined, autoescape=False)
TEMPLATES.filters |= {
    "a": grammar.a,
    "after": _after,
    "bar": markup.bar,
    "bold": markup.bold,
    "code": markup.code,
    "count": markup.count,
    "figure": markup.figure,
    "link": markup.link,
    "listed": markup.listed,
    "mid": grammar.mid_sentence,
    "nth": grammar.ordinal,
    "s": grammar.possessive,
    "span": _span,
    "signed": markup.signed,
    "since": _since,
    "small": markup.small,
    "words": grammar.in_words,
    "year_if_past": _year_if_past,
}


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
    return fill(template, event.happened, vars(event.fact))


def fill(template: str, today: Date, values: Mapping[str, object]) -> str:
    text = _compiled(template).render({"season": today.season, **values, "today": today}).strip()
    return own_words.around(text, one_article)


def plainly(event: Event) -> str:
    """Public news in one plain line. Narration from the rules is a whole scene, and has none unless it is given one."""
    words = tellings()[event.kind]
    template = words.annal or ("" if isinstance(event.fact, Narrative) else words.report)
    return render(template, event).partition("\n")[0]


@cache
def _compiled(template: str) -> Template:
    return TEMPLATES.from_string(template)
