"""Time zones, as a GM types them."""

import re
import unicodedata
from functools import cache
from zoneinfo import available_timezones

from rapidfuzz import process

from engine.base.refusal import Refusal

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
