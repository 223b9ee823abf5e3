"""The Jinja environment of the tellings, and the filters that they may use."""

from jinja2 import Environment, StrictUndefined, pass_context
from jinja2.runtime import Context

from bot.chronicle import grammar
from bot.text import markup
from engine.base.calendar import Date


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
