"""Saved models, and the figures on them that the ledger keeps."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema

from engine.base.model import Model, fields_of, members_of
from engine.base.phrases import figure

MOST = 1_000_000_000


class Saved(Model, mixin=True):
    """Anything that is stored with a game."""


@dataclass(frozen=True, slots=True)
class Tracked:
    """Marks a whole number, or a dict of them, as a figure.

    That is all it takes for the ledger to keep it in range, for the report and `/why` to explain it, and for
    `/gm set` to reach it. In the label of a dict, `{}` stands for the name of the key, which is an id in the rules
    table `keys`, or a realm's id where `keys` is "realms".
    """

    label: str
    low: int = 0
    high: int = MOST
    keys: str | None = None
    halves: bool = False
    words: tuple[str, ...] = ()  # what the values from `low` up are called
    aliases: tuple[str, ...] = ()  # where a rule book's name or spelling is not the label

    def clamp(self, value: int) -> int:
        return self.low if value < self.low else self.high if value > self.high else value

    def show(self, value: int) -> str:
        if self.words:
            return self.words[value - self.low]
        return show_halves(value) if self.halves else figure(value)

    def __get_pydantic_core_schema__(self, source: type, handler: GetCoreSchemaHandler) -> CoreSchema:
        schema: Any = handler(source)
        schema.get("values_schema", schema).update(ge=self.low, le=self.high)
        return schema  # type: ignore[no-any-return]


class Holder(Saved, mixin=True):
    """Anything that has figures."""

    module: ClassVar[str | None] = None  # the setting that switches it on

    id: str
    name: str

    @property
    def keeper(self) -> str | None:
        """The id of the realm that may see its figures change, besides the GM."""
        return self.id


class Kept(Holder, mixin=True):
    """A holder that belongs to one realm."""

    realm: str

    @property
    def keeper(self) -> str | None:
        return self.realm


@cache
def figures_of(holder: type[Saved]) -> dict[str, Tracked]:
    fields = fields_of(holder).items()
    return {name: mark for name, field in fields for mark in field.marks if isinstance(mark, Tracked)}


def holders_in(saved: object, switched_on: Callable[[str | None], bool]) -> Iterator[Holder]:
    """Every holder within something saved, itself first, passing over modules that are off."""
    if isinstance(saved, Holder):
        if not switched_on(saved.module):
            return
        yield saved
    parts = members_of(saved) if isinstance(saved, Saved) else saved
    for part in parts.values() if isinstance(parts, dict) else parts if isinstance(parts, list) else ():
        yield from holders_in(part, switched_on)


def show_halves(halves: int) -> str:
    return f"{halves / 2:.1f}".removesuffix(".0").replace("-", "−")
