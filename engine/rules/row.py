"""What every entry in the rules has in common."""

from collections.abc import Mapping
from dataclasses import FrozenInstanceError, dataclass
from typing import Annotated, Literal, NoReturn, Self

from pydantic import Field

from engine.base import names
from engine.base.model import Model, members_of

Percent = Annotated[int, Field(ge=0, le=100)]
Loyalty = Annotated[int, Field(ge=-5, le=5)]


class Fixed(Model, mixin=True):
    """One that never changes, as is so of all the rules, and that can therefore be shared."""

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise FrozenInstanceError(f"{type(self).__name__}.{name} cannot be changed")

    def __hash__(self) -> int:
        return hash(tuple(members_of(self).values()))

    def __deepcopy__(self, _memo: object) -> Self:
        return self


class Caching:
    """A base for a model that has a `cached_property`, which needs the `__dict__` that slots do without."""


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
