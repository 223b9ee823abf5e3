"""A schedule's zone: a name from the time zone database, or a fixed offset such as `UTC+5:30`."""

import re
from datetime import timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

_OFFSET = re.compile(r"(?:UTC|GMT)([+-])(\d\d?)(?::(\d\d))?")


def spoken(zone: str) -> str:
    """The database's own names for offsets have the sign reversed."""
    found = re.fullmatch(r"Etc/GMT([+-])(\d+)", zone, re.IGNORECASE)
    return f"UTC{'-' if found[1] == '+' else '+'}{found[2]}" if found else zone


def clock_of(zone: str) -> tzinfo:
    if found := _OFFSET.fullmatch(spoken(zone)):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        return timezone(offset if found[1] == "+" else -offset)
    return ZoneInfo(zone)
