"""What every entry in the rules has in common."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from engine.base import names
from engine.base.bounds import Bounded

Percent = Annotated[int, Field(ge=0, le=100)]
Loyalty = Annotated[int, Field(ge=-5, le=5)]


class Fixed(Bounded):
    """Rules never change in play, and a misspelt field is a mistake to report."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Row(Fixed):
    """One entry that `/rules` can show: a row of a table, or a rule with its numbers."""

    name: Annotated[str, Field(min_length=1, max_length=names.NAME_LIMIT)]
    source: Literal["printed", "house"] = "house"
    about: Annotated[str, Field(max_length=names.TEXT_LIMIT)] = ""
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Of:
    """Marks a field whose text, items or keys are ids of rows in another table, so that they can be checked."""

    table: str


def find(typed: str, table: Mapping[str, Row], what: str) -> str:
    """The id of the row that was named."""
    return names.match(typed, {key: (row.name, *row.aliases) for key, row in table.items()}, what)


def name_of(table: Mapping[str, Row], key: str) -> str | None:
    return table[key].name if key in table else None


def counted(table: Mapping[str, Row], counts: Mapping[str, int]) -> list[str]:
    """`Funding ×2`, for each row of which there is at least one."""
    return [table[key].name + (f" ×{count}" if count > 1 else "") for key, count in counts.items() if count > 0]
