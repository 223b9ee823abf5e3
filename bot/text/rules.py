"""The rules as topics to look up: each table, and each of its rows."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from bot.text import shared_routes
from bot.text.card import Card, Choice
from bot.text.effects import without_names
from bot.text.markup import bullets, lines
from bot.text.routing import PICKED
from bot.text.rule_rows import particulars
from engine.base import names
from engine.gm.catalogue import Table, tables
from engine.rules import Rules
from engine.state.game import GameSettings

SOURCES = {"printed": "Printed", "house": "House rule"}


# What lies behind an event's options is for Secret Intel to reveal.
_BEHIND_THE_SCREEN = ("outcome", "failure", "skills", "modifier")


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
        row = self.table.rows[self.key or ""]
        words = row.about or getattr(row, "told", "")
        return without_names(words if isinstance(words, str) else next(iter(words), ""))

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


def topics(rules: Rules, settings: GameSettings) -> list[RulesTopic]:
    """Tables and single rules first, as they are the way in to the rest."""
    shown = [table for table in tables(rules, settings) if table.rows]
    first = sorted((RulesTopic(table, table.key if table.single else None) for table in shown), key=lambda t: t.name)
    return [*first, *(RulesTopic(table, key) for table in shown if not table.single for key in table.rows)]


def topic_card(topic: RulesTopic, rules: Rules, overrides: Mapping[str, Any]) -> Card:
    table = topic.table
    if topic.key is None:
        choices = [Choice(RulesTopic(table, key).name, key, RulesTopic(table, key).about) for key in table.rows]
        text = ", ".join(choice.label for choice in choices)
        return Card(table.title, text, menus=[shared_routes.rules(table.key, PICKED).menu("Read one", choices)])
    row = table.rows[topic.key]
    own = overrides.get(table.key, {})
    changed = own if table.single else topic.key in own
    marks = [SOURCES[row.source], *(() if table.single else [table.title]), *(["Changed by the GM"] if changed else ())]
    text = lines(
        topic.about,
        bullets(particulars(row, rules, _BEHIND_THE_SCREEN if "answers" in type(row).model_fields else ())),
    )
    buttons = [] if table.single else [shared_routes.rules(table.key, "").button(f"All {table.title}")]
    return Card(topic.name, text, buttons=buttons, footer=" · ".join(marks))
