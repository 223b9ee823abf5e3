"""Colours as people type them."""

import re
from functools import cache

from engine.base import names
from engine.base.refusal import Refusal

# The heralds' tinctures, and everyday names that the web's list lacks. Its own azure is all but white.
_OURS = {
    "gules": "#c8102e",
    "azure": "#1f5fbf",
    "vert": "#1e7b3c",
    "purpure": "#7b2d8e",
    "sable": "#1a1a1a",
    "or": "#f2c230",
    "argent": "#e8e8ec",
    "tenne": "#c96a1b",
    "sanguine": "#850505",
    "murrey": "#8b004b",
    "amber": "#ffbf00",
    "bronze": "#b0793a",
    "burgundy": "#800020",
    "charcoal": "#36454f",
    "cobalt": "#0047ab",
    "copper": "#b87333",
    "cream": "#fff4d0",
    "emerald": "#1f9d62",
    "jade": "#00a86b",
    "lilac": "#c8a2c8",
    "mauve": "#b784a7",
    "mint": "#98e2b4",
    "mustard": "#d9a92b",
    "navyblue": "#000080",
    "bloodred": "#8a0303",
    "ochre": "#cc7722",
    "rose": "#e8718d",
    "royalpurple": "#6b3fa0",
    "ruby": "#b3123c",
    "rust": "#b7410e",
    "saffron": "#f4c430",
    "sapphire": "#0f52ba",
    "scarlet": "#ff2400",
}
_SHADES = {"dark": "#000000", "deep": "#000000", "light": "#ffffff", "pale": "#ffffff"}
_SHADE = 0.4


@cache
def _named() -> dict[str, str]:
    from PIL import ImageColor

    return {name: "#" + bytes(ImageColor.getrgb(name)).hex() for name in list(ImageColor.colormap)} | _OURS


def blend(colour: str, other: str, share: float) -> str:
    """`colour` with a share of `other` mixed in."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex()


def read_colour(typed: str) -> str | None:
    """`#C33`, `cc3333` and `rgb(204, 51, 51)` are all `#cc3333`. With nothing or `None`, the map chooses."""
    word = names.fold(typed).replace(" ", "")
    if word in ("", "none"):
        return None
    if word in _named():
        return _named()[word]
    for shade, toward in _SHADES.items():
        if word.startswith(shade) and (base := _named().get(word.removeprefix(shade))):
            return blend(base, toward, _SHADE)
    if found := re.fullmatch("(?:#|0x)?([0-9a-f]{3}|[0-9a-f]{6})", word):
        return "#" + (found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1]))
    found = re.fullmatch("(?:rgb)?([0-9]{1,3}),([0-9]{1,3}),([0-9]{1,3})", word)
    if found and max(channels := [int(channel) for channel in found.groups()]) < 256:
        return "#" + bytes(channels).hex()
    raise Refusal(
        f"I do not know the colour “{names.clean(typed)[: names.NAME_LIMIT]}”. Give a name, such as crimson or "
        "dark green, or a code, such as #cc3333. None lets the map choose one."
    )
