"""The closed vocabulary of conditions: what must hold for a row, and who or where it names.

A condition bounds a measure. The measures are listed in `engine.core.measures`.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator

from engine.rules.row import Fixed, Row

Role = Literal["realm", "other", "province", "officer", "work"]

ANY = "any"

_COMPARED = re.compile(r"\s*(>=|<=|>|<)\s*(-?\d{1,9})\s*")
_BETWEEN = re.compile(r"\s*(-?\d{1,9})\s*to\s*(-?\d{1,9})\s*")
_SIGNS = str.maketrans({"−": "-", "≥": ">=", "≤": "<="})
_HOW_TO_WRITE = 'A condition is true, false, a whole number, ">= 3", "<= 3", "3 to 5" or "any"'


@lru_cache(maxsize=1024, typed=True)
def limits(bound: bool | int | str) -> tuple[float, float]:
    """The least and the most that it allows."""
    if isinstance(bound, bool):
        return (1, inf) if bound else (-inf, 0)
    if isinstance(bound, int):
        return bound, bound
    written = bound.translate(_SIGNS).lower()
    if written.strip() == ANY:
        return -inf, inf
    if compared := _COMPARED.fullmatch(written):
        number = int(compared[2])
        return {">=": (number, inf), ">": (number + 1, inf), "<=": (-inf, number), "<": (-inf, number - 1)}[compared[1]]
    if (between := _BETWEEN.fullmatch(written)) and int(between[1]) <= int(between[2]):
        return int(between[1]), int(between[2])
    raise ValueError(_HOW_TO_WRITE)


def _readable(bound: object) -> object:
    if not isinstance(bound, int | str):
        raise ValueError(_HOW_TO_WRITE)
    limits(bound)
    return bound


def _joined(written: object) -> object:
    """TOML reads `province.unrest = 5` as a table within a table."""
    if not isinstance(written, Mapping):
        return written
    joined: dict[str, object] = {}
    for name, bound in written.items():
        joined |= {f"{name}.{key}": each for key, each in bound.items()} if isinstance(bound, dict) else {name: bound}
    return joined


@dataclass(frozen=True)
class Measured:
    """Marks a field whose text or keys name measures, so that they can be checked and put in words."""

    role: Role = "realm"  # of a name that gives none


Bound = Annotated[bool | int | str, BeforeValidator(_readable)]
Bounds = Annotated[dict[str, Bound], BeforeValidator(_joined)]
When = Annotated[Bounds, Measured()]  # all must hold
MeasureName = Annotated[str, AfterValidator(str.strip), Measured()]  # `coin`, `province.unrest`, `loyalty:nobles`


class Cast(Fixed):
    """Who and where a row names, each with conditions of its own. `{}` takes any of the usual ones."""

    other: Annotated[Bounds | None, Measured("other")] = None
    province: Annotated[Bounds | None, Measured("province")] = None
    officer: Annotated[Bounds | None, Measured("officer")] = None
    work: Annotated[Bounds | None, Measured("work")] = None
    person: bool = False  # somebody new, who is given a name
    highest: MeasureName = ""  # of those that fit; otherwise the dice pick
    lowest: MeasureName = ""


# Who is usually cast. A row's own condition on the same measure takes the place of one of these.
USUAL: dict[Role, dict[str, Bound]] = {
    "other": {"neighbour": True, "player": False},
    "province": {"ours": True},
    "officer": {"aide": True, "ruler": False},
    "work": {"under-way": True},
}


class Conditional(Row):
    """A row that can come only to a realm that meets its conditions and can fill its cast."""

    when: When = {}
    cast: Cast = Cast()


@lru_cache(maxsize=2048)
def role_of(name: str, usual: Role = "realm") -> tuple[str, str]:
    """`province.unrest` is the measure `unrest` of the province."""
    role, _, measure = name.rpartition(".")
    return role or usual, measure
