"""What is used of one of the generator's maps, under the generator's own names. Anything else in it is ignored."""

import json
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, Field
from shapely import Geometry

from engine.base import names
from engine.base.refusal import Refusal

MOST_CELLS = 120_000  # The generator goes to 100,000.
SEA_LEVEL = 20
SAVE_AGAIN = "Open it in the generator, save it again, and send the new .map file."

T = TypeVar("T")

# The generator writes null for what is unset, and for a number that has gone wrong.
Whole = Annotated[int, BeforeValidator(lambda written: written or 0)]
Amount = Annotated[float, BeforeValidator(lambda written: written or 0), Field(ge=-1e9, le=1e9, allow_inf_nan=False)]
Words = Annotated[str, BeforeValidator(lambda written: names.clean(str(written or "")[: names.TEXT_LIMIT]))]
Spot = tuple[Amount, Amount]
# An entry's place in its list is its id. The first is often a bare 0, for "none".
Entries = Annotated[
    list[Annotated[T, BeforeValidator(lambda each: each or {"removed": True})]],
    Field(max_length=MOST_CELLS, fail_fast=True),
]


class Entry(BaseModel):
    name: Words = ""
    full_name: Words = Field(default="", alias="fullName")
    removed: bool | None = False


class Feature(Entry):
    type: Words = ""  # ocean, lake or island


class Burg(Entry):
    cell: Whole = 0
    population: Amount = 0


class Campaign(Entry):
    end: Any = None
    attacker: Whole = 0
    defender: Whole = 0


class State(Entry):
    color: Words = ""
    capital: Whole = 0  # a burg
    culture: Whole = 0
    form: Words = ""
    form_name: Words = Field(default="", alias="formName")
    type: Words = ""
    expansionism: Amount = 0
    diplomacy: list[Any] = []  # what it is to each other state; for the first, the story of each war
    campaigns: list[Campaign] | None = None


class Province(Entry):
    state: Whole = 0


class River(Entry):
    cells: list[Whole] = []
    discharge: Amount = 0


class Options(BaseModel):
    year: Any = None
    era: Words = ""
    era_short: Words = Field(default="", alias="eraShort")


class Tables(BaseModel):
    features: Entries[Feature]
    cultures: Entries[Entry]
    religions: Entries[Entry]
    states: Entries[State]
    provinces: Entries[Province]
    burgs: Entries[Burg]
    rivers: Entries[River]


class Cell(BaseModel):
    middle: Spot = Field(alias="p")
    neighbours: list[int] = Field(alias="c", max_length=100)
    height: Whole = Field(alias="h")
    feature: Whole = Field(alias="f")
    biome: Whole = 0
    pop: Amount = 0
    culture: Whole = 0
    religion: Whole = 0
    state: Whole = 0
    province: Whole = 0

    @property
    def is_land(self) -> bool:
        return self.height >= SEA_LEVEL


@dataclass
class Atlas:
    title: str
    options: Options
    tables: Tables
    cells: list[Cell]
    shapes: list[Geometry]  # of each cell


def loads(text: str) -> Any:
    """Raises ValueError. Not pydantic's reader, which refuses the half characters that are in the generator's notes."""
    try:
        return json.loads(text)
    except RecursionError:
        raise ValueError("It is nested too deeply") from None


def living(entries: list[T]) -> dict[int, T]:
    """By id, without "none" and those that are removed."""
    return {key: entry for key, entry in enumerate(entries) if key and not getattr(entry, "removed", False)}


def check_cells(count: int) -> None:
    if count > MOST_CELLS:
        raise Refusal(f"That map is too large: the limit is {MOST_CELLS:,} cells, and it has {count:,}.")
