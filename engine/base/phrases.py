"""Numbers and lists in plain English, for refusals and previews as much as for the bot."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")

# Endings, and what each becomes. The first that fits is taken.
_SAME = r"(sheep|deer|fish|folk|\belk|\bbison|\bsamurai|\bgil|\bryo|\byen)"
_PLURALS = {
    _SAME: r"\1",
    r"(?<!hu)(?<!sha)(?<!talis)man": "men",
    r"\box": "oxen",
    r"goose": "geese",
    r"(l|ar|ea|oa|hie)f": r"\1ves",
    r"(?<=[^aeiou])y": "ies",
    r"(s|x|(?<!ar)ch|sh)": r"\1es",
    "": "s",
}
_SINGULARS = {
    r"men(?<!\bomen)": "man",
    r"oxen": "ox",
    r"geese": "goose",
    r"(l|ar|ea|oa|hie)ves": r"\1f",
    r"ies": "y",
    r"(ss|x|ch|sh)es": r"\1",
    r"(?<![sui])s": "",
}


def count(number: int, noun: str, many: str | None = None) -> str:
    """`1 province`, `2 provinces`, `3 companies`."""
    return f"{number:,} {noun if number == 1 else many or plural(noun)}"


@lru_cache(maxsize=256)
def plural(noun: str) -> str:
    """`companies`, `wolves`, `men-at-arms`."""
    return _inflect(noun, _PLURALS)


def singular(noun: str) -> str:
    return _inflect(noun, _SINGULARS)


def _inflect(noun: str, endings: dict[str, str]) -> str:
    head, *rest = re.split(r"( of |-at-|-in-)", noun, maxsplit=1)
    ending = next((ending for ending in endings if re.search(f"{ending}$", head)), None)
    return "".join([re.sub(f"{ending}$", endings[ending], head, count=1) if ending is not None else head, *rest])


def article(noun: str) -> str:
    """`a` or `an`."""
    spoken = unicodedata.normalize("NFKD", noun.lower())
    vowel = spoken.startswith((*"aeiouæø", "hono", "heir", "hour"))
    return "an" if vowel and not spoken.startswith(("uni", "use", "eu", "ewe", "one")) else "a"


def listed(items: Iterable[str], last: str = "and") -> str:
    """`Aldmark, Lys and Varn`."""
    *most, final = list(items) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def either(items: Iterable[str]) -> str:
    return listed(items, "or")


def spelt(number: int) -> str:
    """`three`, `1,040`."""
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else f"{number:,}"


def capitalised(words: str) -> str:
    """With the rest left as it is, since it may hold names."""
    return words[:1].upper() + words[1:]


def figure(number: int) -> str:
    """`5`, `−5`."""
    return f"−{-number}" if number < 0 else str(number)


def signed(number: int) -> str:
    """`+5`, `−5`, `+0`."""
    return f"{number:+}".replace("-", "−")


def one_article(text: str) -> str:
    """`the Drowned Moon rites`, where a phrasing has put its article before a name that has its own."""
    if " The " not in text:
        return text
    return re.sub(r"\b([Tt]he|[Aa]n?|[Ii]ts|[Tt]heir|[Ee]very) The (?=\w)", r"\1 ", text)


def doubt_in(number: str) -> str:
    """Much of the world writes a thousand as 1.000. Says so of a number that could be read either way."""
    if not re.fullmatch(r"[-+]?[1-9][0-9]{0,2}\.[0-9]{3}", number):
        return ""
    return f"{number} could be {number.replace('.', '')} or {float(number):g}. Write the one that you mean."
