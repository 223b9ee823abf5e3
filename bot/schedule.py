"""When a game ticks by itself, and how a GM's words for that are read."""

import re
import unicodedata
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from pydantic import BaseModel
from rapidfuzz import process

from bot.text.markup import listed
from engine.calendar import Span
from engine.refusal import Refusal

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
LONGEST_GAP = 90


class Schedule(BaseModel):
    weekdays: tuple[int, ...] = ()  # Monday is 0. With none, it is every `every` days from `first`.
    every: int = 1
    first: date = date.min
    at: time = time(18)
    zone: str = "UTC"
    span: Span = Span("season")
    early: bool = False

    def first_from(self, moment: datetime) -> datetime:
        """The first scheduled time at or after `moment`.

        It walks local dates, so each has one deadline even when its clocks skip or repeat the hour.
        """
        zone = ZoneInfo(self.zone)
        day = moment.astimezone(zone).date() - timedelta(days=1)
        while (deadline := datetime.combine(day, self.at, zone).astimezone(UTC)) < moment or not self._falls_on(day):
            day += timedelta(days=1)
        return deadline

    def starting(self, moment: datetime) -> "Schedule":
        """This schedule, counting its days from the first time that its hour comes round."""
        soonest = Schedule(at=self.at, zone=self.zone).first_from(moment)
        return self.model_copy(update={"first": soonest.astimezone(ZoneInfo(self.zone)).date()})

    def _falls_on(self, day: date) -> bool:
        return day.weekday() in self.weekdays if self.weekdays else (day - self.first).days % self.every == 0

    def __str__(self) -> str:
        days = listed(WEEKDAYS[day] for day in self.weekdays) or ("day" if self.every == 1 else f"{self.every} days")
        return f"one {self.span.value} every {days} at {self.at:%H:%M} ({self.zone})"


_GAPS = {"daily": 1, "day": 1, "everyday": 1, "other day": 2, "weekly": 7, "week": 7, "fortnightly": 14}
_GROUPS = {"weekdays": "mon-fri", "weekday": "mon-fri", "weekends": "sat-sun", "weekend": "sat-sun"}
_DAYS_HELP = "Give daily, weekdays such as Mon, Thu, a gap such as every 3 days, or off."


def read_days(text: str) -> tuple[tuple[int, ...], int]:
    """The weekdays named, or else the gap in days."""
    words = " ".join(text.casefold().split()).removeprefix("every ").removeprefix("on ").rstrip(".")
    if words in _GAPS:
        return (), _GAPS[words]
    if gap := re.fullmatch(r"(\d{1,4}) ?(day|week)s?", words):
        days = int(gap[1]) * (7 if gap[2] == "week" else 1)
        if not 1 <= days <= LONGEST_GAP:
            raise Refusal(f"Ticks can be from 1 to {LONGEST_GAP} days apart, not {days}.")
        return (), days
    found: set[int] = set()
    for part in re.split(r"(?:[\s,;/&+.]|\band\b)+", re.sub(r" ?[-–] ?| to ", "-", words)):
        if part:
            first, _, last = _GROUPS.get(part, part).partition("-")
            start, end = _weekday(first, text), _weekday(last or first, text)
            found.update((start + step) % 7 for step in range((end - start) % 7 + 1))
    if not found:
        raise Refusal(f"That names no days. {_DAYS_HELP}")
    return tuple(sorted(found)), 1


def _weekday(word: str, text: str) -> int:
    for day, name in enumerate(WEEKDAYS):
        if len(word) >= 2 and (f"{name.casefold()}s".startswith(word) or word == f"{name[:3].casefold()}s"):
            return day
    raise Refusal(f"I cannot read “{text}” as days. {_DAYS_HELP}")


def read_time(text: str) -> time:
    words = "".join(text.casefold().split())
    words = {"noon": "12:00", "midday": "12:00", "midnight": "0:00", "24:00": "0:00"}.get(words, words)
    if found := re.fullmatch(r"(\d{1,2})(?:[:.h]?(\d\d)(?::00)?)?h?(?:([ap])\.?m?\.?)?", words):
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
        if half and 1 <= hour <= 12 and minute < 60:
            return time(hour % 12 + (12 if half == "p" else 0), minute)
        if words.isdecimal() and not found[2] and 1 <= hour <= 12:
            raise Refusal(f"“{text}” could be morning or evening. Give {hour}am or {hour}pm.")
        if not half and hour < 24 and minute < 60:
            return time(hour, minute)
    raise Refusal(f"I cannot read “{text}” as a time of day. Give one such as 18:00 or 6pm.")


# Someone who writes EST in July means New York's clock, not a fixed offset.
_SPOKEN = {
    "America/New_York": "et est edt eastern",
    "America/Chicago": "ct cdt",
    "America/Denver": "mt mdt mountain",
    "America/Los_Angeles": "pt pst pdt pacific",
    "Europe/London": "uk bst",
    "Europe/Paris": "cest",
    "Australia/Sydney": "aedt",
    "Asia/Tokyo": "jst",
    "UTC": "utc z",
}
_AMBIGUOUS = {
    "cst": "America/Chicago or Asia/Shanghai",
    "central": "America/Chicago or Europe/Paris",
    "mst": "America/Denver or America/Phoenix",
    "ist": "Asia/Kolkata, Europe/Dublin or Asia/Jerusalem",
    "aest": "Australia/Sydney or Australia/Brisbane",
}


def _unaccented(text: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))


def _key(name: str) -> str:
    return "_".join(_unaccented(name).casefold().split())


@cache
def _zones() -> dict[str, str]:
    """Each zone under its name, its city and what people call it."""
    names = sorted(available_timezones() - {"localtime", "Factory"}, reverse=True)
    cities = {_key(name.rpartition("/")[2]): name for name in names if not name.startswith("Etc/")}
    spoken = {word: name for name, words in _SPOKEN.items() for word in words.split()}
    return cities | {_key(name): name for name in names} | spoken


def zones_like(text: str) -> list[str]:
    """The zones to offer someone who has typed `text`."""
    if not text.strip():
        return sorted(_SPOKEN, reverse=True)
    matches = sorted((key for key in _zones() if _key(text) in key), key=lambda key: (key.find(_key(text)), key))
    return list(dict.fromkeys(_zones()[key] for key in matches))


def read_zone(text: str) -> str:
    key = _key(text)
    if key in _AMBIGUOUS:
        raise Refusal(f"“{text}” could be {_AMBIGUOUS[key]}. Give the one that you mean.")
    if offset := re.fullmatch(r"(?:utc|gmt)?([+-])0?(\d\d?)(?::?00)?", key.replace("_", "").replace("−", "-")):
        key = f"etc/gmt{'-' if offset[1] == '+' else '+'}{offset[2]}"  # These zones' names have the sign reversed.
    if key in _zones():
        return _zones()[key]
    near = process.extractOne(key, list(_zones()), score_cutoff=80)
    hint = f"Did you mean {_zones()[near[0]]}?" if near else "Give a city's, such as Europe/London or America/New_York."
    raise Refusal(f"I know no time zone called “{text}”. {hint}")
