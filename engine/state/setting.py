"""What a group calls things in its own world. It changes words only, never play."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from engine.base import names
from engine.base.calendar import MONTHS, Date, Season
from engine.base.phrases import listed
from engine.base.refusal import Refusal
from engine.rules.row import Fixed
from engine.state.holder import Saved

LONGEST_ERA, LONGEST_WORD, MOST_WORDS = 20, 30, 100

_SHORTEST_ABBREVIATION = 3
_BY_MONTH = re.compile(
    r"(?:(?:week )?(?P<week>\d)(?:st|nd|rd|th)? (?:week )?(?:of )?)?"
    r"(?P<name>.+?) (?:of )?(?P<year>\d{1,5})(?:[ /]\d\d)?"
)


def _term(typed: str) -> str:
    if not any(letter.isalpha() for letter in typed):
        raise ValueError("This needs at least one letter")
    return names.unguarded(names.clean(typed))


def _tidy(typed: str) -> str:
    return typed.strip() and _term(typed)


Term = Annotated[str, Field(max_length=LONGEST_WORD), AfterValidator(_term)]


class Setting(Saved, Fixed):
    title: Annotated[str, Field(max_length=names.NAME_LIMIT), AfterValidator(names.clean)] = ""
    era: Annotated[str, Field(max_length=LONGEST_ERA), AfterValidator(_tidy)] = ""
    months: tuple[Term, ...] = ()  # from month 1, which is in winter
    seasons: tuple[Term, ...] = ()  # from spring
    words: Annotated[dict[Term, Term], Field(max_length=MOST_WORDS)] = {}  # the game's, and the group's for each

    @model_validator(mode="after")
    def _whole_and_distinct(self) -> Self:
        for what, given, wanted in (("months", self.months, MONTHS), ("seasons", self.seasons, len(Season))):
            if len(given) not in (0, wanted):
                raise ValueError(f"A year has {wanted} {what}, and this names {len(given)}")
        for what, terms in (("the months and seasons", (*self.months, *self.seasons)), ("the words", self.words)):
            folded = list(map(names.fold, terms))
            if twice := [term for place, term in enumerate(terms) if folded[place] in folded[:place]]:
                raise ValueError(f"Among {what}, “{listed(twice)}” is given twice")
        return self

    def __hash__(self) -> int:
        return hash(self.to_json())

    def year(self, written: object) -> str:
        """`551 MR`."""
        return f"{written} {self.era}".strip()

    def season(self, season: Season) -> str:
        return self.seasons[list(Season).index(season)] if self.seasons else season.title()

    def date(self, date: Date) -> str:
        """`4 Mirtul 551 MR`, which is the fourth week of that month."""
        return self.year(f"{date.week} {self.months[date.month - 1]} {date.year}" if self.months else date)

    def read_date(self, typed: str, *, end: bool = False) -> Date:
        """As `Date.parse`, and also in every form that the setting shows."""
        text = " ".join(names.fold(typed).replace(",", " ").split())
        if self.era:
            text = re.sub(rf"(?<=\d) ?{re.escape(names.fold(self.era))}$", "", text)
        if found := _BY_MONTH.fullmatch(text):
            year, week = int(found["year"]), found["week"]
            if (place := _place_of(found["name"], (*self.months, *self.seasons))) is not None:
                if place < len(self.months):
                    return Date.parse(f"{year}-{place + 1}-{week or ''}".rstrip("-"), end=end)
                return Date.parse(f"{list(Season)[place - len(self.months)]} {year}", end=end)
        try:
            return Date.parse(text if self.era else names.unguarded(typed), end=end)
        except Refusal:
            if not (self.months or self.seasons):
                raise
        example = Date(1541, 5)
        forms = dict.fromkeys((self.date(example), self.year(f"{self.season(example.season)} 1541"), str(example)))
        months = f" The months are “{listed(self.months)}”." if self.months else ""
        raise Refusal(f"A game date is written like {listed((f'“{form}”' for form in forms), 'or')}.{months}")


def _place_of(typed: str, terms: tuple[str, ...]) -> int | None:
    """By its whole name, or by a beginning that only one has."""
    wanted, *known = (names.fold(term).removeprefix("the ") for term in (typed, *terms))
    if wanted in known:
        return known.index(wanted)
    begun = [place for place, term in enumerate(known) if term.startswith(wanted)]
    return begun[0] if len(begun) == 1 and len(wanted) >= _SHORTEST_ABBREVIATION else None
