"""The game's calendar: twelve months of four weeks, with a seasonal turn at the end of months 2, 5, 8 and 11."""

import re
from enum import StrEnum
from functools import lru_cache
from operator import attrgetter
from typing import Final

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from engine.base.refusal import Refusal

MONTHS, LAST_WEEK = 12, 4
HARVEST_MONTH = 8
YEAR_TICK_MONTH = 2

_WRITTEN = re.compile(r"\s*(\d{1,5})(?:\s*[-–—/. ]\s*(\d{1,2})(?:\s*[-–—/. ]\s*(\d{1,2}))?)?\s*")
_NAMED = re.compile(r"\s*([a-z]+)(?:,| of)?\s*(\d{1,5})(?:[-–/ ]\d{2,5})?\s*")
_ERA = re.compile(r"(.*\d)\s*([^\W\d_][^\d,]*?)\s*")


class Season(StrEnum):
    SPRING = "spring"
    SUMMER = "summer"
    AUTUMN = "autumn"
    WINTER = "winter"


class Span(StrEnum):
    """How far a tick goes: to the end of the month, the season or the game year."""

    MONTH = "month"
    SEASON = "season"
    YEAR = "year"


_SEASONS = tuple(Season)
_SEASON_NAMES = {season.value: index for index, season in enumerate(_SEASONS)} | {"fall": 2}
_NO_ERAS = {
    *_SEASON_NAMES,
    *("january", "february", "march", "april", "may", "june", "july", "august", "september", "october"),
    *("november", "december"),
}


class Date:
    """It never changes. Those that are read from a save or reached by `next_month` are shared."""

    __slots__ = ("_order", "_written", "ends_season", "month", "months", "season", "seasons", "week", "year")

    def __init__(self, year: int, month: int, week: int = LAST_WEEK) -> None:
        self.year: Final = year
        self.month: Final = month
        self.week: Final = week
        # Since month 1 and since the spring of year 0, for subtracting one date from another.
        self.months: Final = year * 12 + month - 1
        self.seasons: Final = (self.months - 2) // 3
        self.season: Final = _SEASONS[self.seasons % 4]
        self.ends_season: Final = week == LAST_WEEK and month % 3 == 2
        self._order: Final = self.months * LAST_WEEK + week
        self._written: Final = f"{year}-{month:02}-{week}"

    @classmethod
    def parse(cls, text: str, *, end: bool = False) -> "Date":
        """Read `1541-05-4`. A game year, a month or `Spring 1541` means its first week or, with `end`, its last."""
        if (named := _NAMED.fullmatch(text.lower())) and named[1] in _SEASON_NAMES:
            date = cls(int(named[2]), 3 + 3 * _SEASON_NAMES[named[1]], 1)
            return date.end_of(Span.SEASON) if end else date
        if written := _WRITTEN.fullmatch(text):
            date = cls(int(written[1]), int(written[2] or 3), int(written[3] or 1))
            if 1 <= date.month <= 12 and 1 <= date.week <= LAST_WEEK:
                return date.end_of(Span.MONTH if written[2] else Span.YEAR) if end and not written[3] else date
        raise Refusal("A game date is year-month-week, such as 1541-05-4, with months 1 to 12 and weeks 1 to 4.")

    def __str__(self) -> str:
        return self._written

    def __repr__(self) -> str:
        return f"Date({self.year}, {self.month}, {self.week})"

    def __hash__(self) -> int:
        return self._order

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Date) and self._order == other._order

    def __lt__(self, other: "Date") -> bool:
        return self._order < other._order

    def __le__(self, other: "Date") -> bool:
        return self._order <= other._order

    def __deepcopy__(self, _memo: object) -> "Date":
        return self

    @property
    def game_year(self) -> int:
        """The year whose spring began this run of four seasons: winter belongs to the year that it starts in."""
        return self.seasons // 4

    @property
    def season_name(self) -> str:
        """`Autumn 1542`, or `Winter 1542–43`."""
        name = f"{self.season.title()} {self.game_year}"
        return f"{name}–{(self.game_year + 1) % 100:02}" if self.season is Season.WINTER else name

    @property
    def ends_year(self) -> bool:
        return self.week == LAST_WEEK and self.month == YEAR_TICK_MONTH

    @property
    def months_to_turn(self) -> int:
        """How many monthly ticks are to come, up to and with the next seasonal turn."""
        return self.next_turn().months - self.next_month().months + 1

    def recalled(self, today: "Date") -> str:
        """`in spring` or, once another spring has come, `in the spring of 1541`."""
        recent = today.seasons - self.seasons < len(_SEASONS)
        return f"in {self.season}" if recent else f"in the {self.season} of {self.game_year}"

    def next_month(self, count: int = 1) -> "Date":
        """The date of the `count`th monthly tick after this date."""
        return _end_of_month(self.months + count - (self.week < LAST_WEEK))

    def next_turn(self, count: int = 1) -> "Date":
        """The date of the `count`th seasonal turn after this date."""
        first = self.next_month()
        return first.next_month((2 - first.month) % 3 + 3 * (count - 1))

    def end_of(self, span: Span) -> "Date":
        """Where a tick of this span stops."""
        if span is Span.MONTH:
            return self.next_month()
        turn = self.next_turn()
        return turn if span is Span.SEASON else turn.next_month((YEAR_TICK_MONTH - turn.month) % 12)

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: type, _handler: GetCoreSchemaHandler) -> CoreSchema:
        written = core_schema.no_info_after_validator_function(_read_saved, core_schema.str_schema())
        return core_schema.json_or_python_schema(
            json_schema=written,
            python_schema=core_schema.no_info_before_validator_function(str, written),
            serialization=core_schema.plain_serializer_function_ser_schema(
                as_saved, return_schema=core_schema.str_schema()
            ),
        )


as_saved = attrgetter("_written")  # `str`, for a fraction of the cost, since a game holds thousands


def split_era(text: str) -> tuple[str, str]:
    """`Spring 1492 DR` is the date `Spring 1492` and the era `DR`."""
    found = _ERA.fullmatch(text)
    return (found[1], found[2]) if found and found[2].lower() not in _NO_ERAS else (text, "")


@lru_cache(maxsize=1024)
def _end_of_month(months: int) -> Date:
    year, month = divmod(months, MONTHS)
    return Date(year, month + 1)


@lru_cache(maxsize=1024)
def _read_saved(text: str) -> Date:
    try:
        return Date.parse(text)
    except Refusal as refusal:
        raise ValueError(str(refusal)) from None


START = Date(1541, 3, 1)
