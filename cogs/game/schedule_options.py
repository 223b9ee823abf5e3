"""Days and times of day, as a GM types them."""

import re
from datetime import time

from bot.model.schedule import WEEKDAYS
from engine.base.refusal import Refusal

LONGEST_GAP = 90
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
