"""Numbers and lists in plain English, for refusals and previews as much as for the bot."""

import re
from collections.abc import Iterable


def count(number: int, noun: str, plural: str | None = None) -> str:
    """`1 province`, `2 provinces`, `3 companies`."""
    if number != 1:
        noun = plural or re.sub(r"(?<=[^aeiou])y$", "ie", noun) + ("es" if noun.endswith(("s", "x", "ch")) else "s")
    return f"{number:,} {noun}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """`Aldmark, Lys and Varn`."""
    *most, final = list(items) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def either(items: Iterable[str]) -> str:
    return listed(items, "or")


def capitalised(words: str) -> str:
    """With the rest left as it is, since it may hold names."""
    return words[:1].upper() + words[1:]


def figure(number: int) -> str:
    """`5`, `−5`."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    """`+5`, `−5`, `+0`."""
    return f"{number:+}".replace("-", "−")


def one_article(text: str) -> str:
    """`the Drowned Moon rites`, where a phrasing has put its article before a name that has its own."""
    if " The " not in text:
        return text
    return re.sub(r"\b([Tt]he|[Aa]n?|[Ii]ts|[Tt]heir|[Ee]very) The (?=\w)", r"\1 ", text)
