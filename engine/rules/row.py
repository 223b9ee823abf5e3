"""What every entry in the rules has in common."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Literal, TypeVar

from pydantic import ConfigDict, Field

from engine.base import names
from engine.base.bounds import Bounded

T = TypeVar("T")

Percent = Annotated[int, Field(ge=0, le=100)]
Loyalty = Annotated[int, Field(ge=-5, le=5)]


class Fixed(Bounded):
    """Rules never change in play, and a misspelt field is a mistake to report."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)  # Most are read only within `Rules`.

    def model_post_init(self, context: object, /) -> None:
        # Thousands of rows state the same few fields. A set for each would be a third of the rules' memory.
        object.__setattr__(self, "__pydantic_fields_set__", _one_set(frozenset(self.model_fields_set)))


@lru_cache(maxsize=1024)
def _one_set(fields: frozenset[str]) -> set[str]:
    return set(fields)


class Row(Fixed):
    """One entry that `/rules` can show: a row of a table, or a rule with its numbers."""

    name: Annotated[str, Field(min_length=1, max_length=names.NAME_LIMIT)]
    source: Literal["printed", "house"] = "house"
    about: Annotated[str, Field(max_length=names.TEXT_LIMIT)] = ""
    aliases: tuple[str, ...] = ()


def shared(default: T) -> T:
    """A default that is never changed, of which pydantic would otherwise give each row a copy."""
    return Field(default_factory=lambda: default)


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
