"""The words for each kind of fact. They are Jinja templates in `tellings/*.toml`, keyed by the fact's kind."""

import tomllib
from functools import cache
from importlib.resources import files

from jinja2 import Environment, StrictUndefined, Template, pass_context
from jinja2.runtime import Context
from pydantic import BaseModel, ConfigDict

from bot.chronicle import grammar
from bot.text import markup
from engine.base.calendar import Date
from engine.state.events import Event


class Telling(BaseModel):
    model_config = ConfigDict(extra="forbid")

    report: str  # one plain line, for private reports and replies
    chronicle: list[str] = []  # phrasings for everyone
    headline: str = ""  # in the present tense, for a season whose weightiest news it is
    annal: str = ""  # its line in the year's annal, where `report` will not do; one that renders empty is left out


@pass_context
def _since(context: Context, then: Date) -> str:
    return grammar.since(then, context["today"])


@pass_context
def _after(context: Context, then: Date) -> str:
    return grammar.after(then, context["today"])


# The output is plain text, which is escaped where it is shown.
TEMPLATES = Environment(undefined=StrictUndefined, autoescape=False)
TEMPLATES.filters |= {
    "a": grammar.a,
    "after": _after,
    "bar": markup.bar,
    "bold": markup.bold,
    "code": markup.code,
    "count": markup.count,
    "listed": markup.listed,
    "s": grammar.possessive,
    "signed": markup.signed,
    "since": _since,
    "small": markup.small,
    "words": grammar.in_words,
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
    today = event.happened
    return _compiled(template).render({"season": today.season, **vars(event.fact), "today": today}).strip()


@cache
def _compiled(template: str) -> Template:
    return TEMPLATES.from_string(template)
