"""What is wrong with a file and where, in words for someone who wrote it and has never seen the code."""

import re
from collections.abc import Callable, Collection

from pydantic import ValidationError

from engine.base import names

Mistake = tuple[str, str]  # where, and what
MOST_MISTAKES = 200  # the search stops here, since each costs a look for what was meant
Path = tuple[str | int, ...]

NO_SUCH_FIELD = r"^(Extra inputs are not permitted|Unexpected keyword argument)"  # as pydantic says it
_FEW_CHOICES = 8

_PLAINER = {
    r"^Value error, ": "",
    NO_SUCH_FIELD: "There is no such field or table. Check its spelling",
    r"^Field required": "This is missing",
    r"^Input should be (a valid|a|an) (dictionary|object).*": "This takes keys and values, as in { name = … }",
    r"^Input should be a valid (list|tuple|array).*": "This takes a list, in [square brackets]",
    r"^Input should be a valid integer.*": "This takes a whole number, with no commas or quotes",
    r"^Input should be a valid boolean.*": "This takes true or false",
    r"^Input should be a valid string.*": 'This takes text, in "quotes"',
    r"^Input should be greater than or equal to": "This must be at least",
    r"^Input should be less than or equal to": "This must be at most",
    r"^Input should": "This must",
    r"^(List|Tuple) should have (.*) after validation": r"This takes \2",
}


class Faulty(Exception):
    """Something that a GM wrote has mistakes, each with its place."""

    def __init__(self, mistakes: list[Mistake]) -> None:
        self.mistakes = mistakes


def missing(key: str, known: Collection[str]) -> str:
    near = names.nearest(key, sorted(known), 75)
    return f"“{key}”" + (f". Did you mean “{near[0]}”?" if near else "")


def dotted(path: Path) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path).removeprefix(".")


def worded(error: ValidationError, place: Callable[[Path], str] = dotted) -> list[Mistake]:
    mistakes: list[Mistake] = []
    for each in error.errors(include_url=False):
        choices = re.findall("'([^']*)'", str(each.get("ctx", {}).get("expected", "")))
        too_many = len(choices) > _FEW_CHOICES and len(mistakes) < MOST_MISTAKES and isinstance(each["input"], str)
        what = f"It cannot be {missing(each['input'], choices)}" if too_many else _plainly(each["msg"])
        mistakes.append((place(each["loc"]), what))
    return mistakes


def _plainly(message: str) -> str:
    for jargon, words in _PLAINER.items():
        message = re.sub(jargon, words, message)
    return message
