"""English for prose: articles, possessives, small numbers and spans of time."""

import re

from bot.text.markup import bold, count, plain
from engine.base.calendar import Date
from engine.base.names import fold
from engine.base.phrases import article, spelt

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
NEVER_NAMES = ("The ", "A ", "An ", "Both ", "It ", "There ", "No ", "Nobody ", "Nothing ", "When ", "After ", "Every ")
_RUN_IN = re.compile(bold(".*?"))
_FULL_STOP = re.compile(r"[.!?][”’]?(?=\s|$)")


def a(noun: str) -> str:
    """`a Market`, `an Academy`."""
    return f"{article(fold(noun))} {noun}"


def possessive(name: str) -> str:
    return f"{name}'" if name.endswith("s") and " " in name else f"{name}'s"


def in_words(number: int, noun: str = "", plural: str | None = None) -> str:
    """`three companies`, `40 companies`."""
    things = count(number, noun, plural if noun else " ").partition(" ")[2]
    return f"{spelt(number)} {things}".strip()


def since(then: Date, now: Date) -> str:
    """`in spring`, `a year ago`, `two years ago`."""
    seasons = now.seasons - then.seasons
    if seasons <= 0:
        return "only weeks before"
    if seasons < 4:
        return then.recalled(now)
    return f"{span(then, now)} ago"


def span(then: Date, now: Date) -> str:
    """`a season`, `two years`."""
    seasons = now.seasons - then.seasons
    if seasons < 4:
        return ("a season", "half a year", "three seasons")[max(0, seasons - 1)]
    if seasons < 12:  # Any coarser, and a year would seem to have become two within six months.
        return ("a year", "a year and a half", "two years", "two and a half years")[seasons // 2 - 2]
    return in_words((seasons + 1) // 4, "year")


def after(then: Date, now: Date) -> str:
    """`five months after`, `two years after`."""
    months = now.months - then.months
    if months < 2:
        return "only weeks after"
    if months < 12:
        return f"{in_words(months, 'month')} after"
    return "a year after" if months < 21 else f"{in_words((months + 3) // 12, 'year')} after"


def ordinal(number: int) -> str:
    """`third`, `21st`."""
    if 1 <= number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    return f"{number}{'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def mid_sentence(words: str) -> str:
    """With its first word in lower case, if that is surely not a name."""
    return words[0].lower() + words[1:] if words.startswith(NEVER_NAMES) else words


def sentences_in(text: str) -> int:
    """A title that runs into its paragraph is not one."""
    return len(_FULL_STOP.findall(plain(_RUN_IN.sub("", text))))
