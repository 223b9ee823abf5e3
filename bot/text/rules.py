"""The rules as topics to look up: each table, and each of its rows."""

import re
from dataclasses import dataclass

from bot.text.effects import without_names
from engine.base import names
from engine.gm.catalogue import Table

SOURCES = {"printed": "Printed", "house": "House rule"}


@dataclass(frozen=True)
class RulesTopic:
    """A row or, without one, a whole table."""

    table: Table
    key: str | None = None

    @property
    def name(self) -> str:
        return without_names(self.table.rows[self.key].name) if self.key else self.table.title

    @property
    def about(self) -> str:
        """The row's own description or, for an event, one way in which it is told."""
        if self.key is None:
            return ""
        row = self.table.rows[self.key]
        words = row.about or getattr(row, "told", "")
        first = next(iter(words), "") if isinstance(words, tuple) else words
        return without_names(first) if isinstance(first, str) else ""  # A design has a table of words.

    @property
    def printed(self) -> bool:
        rows = [self.table.rows[self.key]] if self.key else self.table.rows.values()
        return any(row.source == "printed" for row in rows)

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.name, *(self.table.rows[self.key].aliases if self.key else ()))

    @property
    def home(self) -> str:
        """What tells it from a namesake."""
        return (self.table.module or "rule").capitalize() if self.table.single else self.table.title

    def speaks_of(self, typed: str) -> bool:
        words = rf"\b{re.escape(names.fold(typed))}s?\b"
        return bool(self.key and names.fold(typed) and re.search(words, f"{self.name} {self.about}", re.IGNORECASE))
