"""Time zones, as a GM types them."""

import re
from functools import cache

from bot.model.schedule.zones import spoken
from bot.text.card import MENU_HOLDS, Choice
from cogs.game.zone_names import every_name
from engine.base.names import fold, nearest
from engine.base.phrases import either
from engine.base.refusal import Refusal

_FIRST_OFFERED = ("UTC", "Europe/London", "Europe/Paris", "America/New_York", "America/Chicago", "America/Los_Angeles")
_SIGNED = re.compile(r"(UTC|GMT)?([-+−–])(\d.*)")
_HOURS = re.compile(r"([0-9]{1,2}?)(?:[:.]?(00|30|45))?")


def _key(name: str) -> str:
    """A zone's own name needs no aside, such as a suggestion has in `Asia/Kolkata (India)`."""
    return fold(re.sub(r"^(\S+) \(.*", r"\1", name).replace("_", " "))


@cache
def _known() -> dict[str, tuple[str, list[str]]]:
    known: dict[str, tuple[str, list[str]]] = {}
    for name, zones in every_name():
        # An offset is read as one, and the database's names for them would mislead.
        if not re.search(r"[-+]\d", name):
            known.setdefault(_key(name), (name, zones))
    return known


def zones_like(text: str) -> list[Choice]:
    """The zones to offer someone who has typed `text`, each with the name that it was found by."""
    if _signed(text):
        return [Choice(text, read_zone(text))]
    if not (wanted := _key(text)):
        return [Choice(zone) for zone in _FIRST_OFFERED]
    found: dict[str, Choice] = {}
    for key in sorted((key for key in _known() if wanted in key), key=lambda key: (key.find(wanted), len(key), key)):
        name, zones = _known()[key]
        for zone in zones:
            found.setdefault(zone, Choice(zone if wanted in fold(zone) else f"{zone} ({name})", zone))
    return list(found.values())[:MENU_HOLDS]


def read_zone(text: str) -> str:
    if signed := _signed(text):
        return _offset(text, signed)
    if (key := _key(text)) in _known():
        _, zones = _known()[key]
        if len(zones) > 1:
            raise Refusal(f"“{text}” could be {either(zones)}. Give the one that you mean.")
        return zones[0]
    near = nearest(key, _known(), 80)
    hint = "Give a city's, such as Europe/London or America/New_York."
    raise Refusal(
        f"I know no time zone called “{text}”. {f'Did you mean {either(_known()[near[0]][1])}?' if near else hint}"
    )


def _signed(text: str) -> re.Match[str] | None:
    return _SIGNED.fullmatch("".join(spoken(text).upper().split()))


def _offset(text: str, signed: re.Match[str]) -> str:
    base, sign, found = signed[1] or "UTC", "+" if signed[2] == "+" else "-", _HOURS.fullmatch(signed[3])
    if not found or int(found[1]) > (14 if sign == "+" else 12):
        raise Refusal(f"I cannot read “{text}” as an offset. Give one from UTC-12 to UTC+14, such as UTC+5:30.")
    return f"{base}{sign}{int(found[1])}" + ("" if found[2] in (None, "00") else f":{found[2]}")
