"""Every table and rule of a game, read off the `Rules` model."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.base.model import fields_of
from engine.rules import Rules
from engine.rules.row import Row
from engine.state.game import GameSettings

# The parts of `Rules` that belong to a module, and the setting that switches each on.
_MODULES = {"EstateRules": "estates", "HouseRules": "houses"}


@dataclass(frozen=True)
class Table:
    key: str
    part: str  # the class that declares it, such as `CourtRules`
    rows: dict[str, Row]
    single: bool  # one rule with its numbers, which is its own only row

    @property
    def module(self) -> str | None:
        return _MODULES.get(self.part)

    @property
    def title(self) -> str:
        if self.single:
            return self.rows[self.key].name
        return fields_of(Rules)[self.key].title or self.key.replace("_", " ").capitalize()


def tables(rules: Rules, settings: GameSettings | None = None) -> Iterator[Table]:
    """With settings, the tables of a module that is off are left out."""
    for part in Rules.__bases__:
        if settings and not settings.has(_MODULES.get(part.__name__)):
            continue
        for key in fields_of(part):
            value = getattr(rules, key)
            if isinstance(value, Row):
                yield Table(key, part.__name__, {key: value}, single=True)
            elif isinstance(value, dict) and all(isinstance(row, Row) for row in value.values()):
                yield Table(key, part.__name__, value, single=False)
