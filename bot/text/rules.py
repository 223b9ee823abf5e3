"""Any row of the rules in words, made from its model, so that a new table or field needs nothing here."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from pydantic import BaseModel

from bot.text.effects import effect_words, label, outcome_words, without_names
from engine.gm.catalogue import Table, tables
from engine.rules import Rules
from engine.rules.effects import Effect
from engine.rules.outcomes import Outcome
from engine.rules.row import Of, Row
from engine.state.game import Settings
from engine.state.holder import show_halves

SOURCES = {"printed": "Printed", "house": "House rule"}


@dataclass(frozen=True)
class Topic:
    """A row or, without one, a whole table."""

    table: Table
    key: str | None = None

    @property
    def name(self) -> str:
        return without_names(self.table.rows[self.key].name) if self.key else self.table.title

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.name, *(self.table.rows[self.key].aliases if self.key else ()))


def topics(rules: Rules, settings: Settings) -> list[Topic]:
    """Tables and single rules first, as they are the way in to the rest."""
    shown = [table for table in tables(rules, settings) if table.rows]
    first = sorted((Topic(table, table.key if table.single else None) for table in shown), key=lambda t: t.name)
    return [*first, *(Topic(table, key) for table in shown if not table.single for key in table.rows)]


def particulars(model: BaseModel, rules: Rules, hidden: Collection[str] = ()) -> Iterator[str]:
    """One line for each field that says something, leaving out the fields named in `hidden` at any depth."""
    for field, info in type(model).model_fields.items():
        value = getattr(model, field)
        if field in hidden or (isinstance(model, Row) and field in Row.model_fields):
            continue
        if not value and (value != 0 or value is False or not info.is_required()):
            continue
        name = info.title or label(field)
        table = next((mark.table for mark in info.metadata if isinstance(mark, Of)), None)
        if field.endswith("halves"):
            yield f"{name.replace('halves', 'Size').replace('Halves', 'Size')} {show_halves(value)}"
        elif isinstance(value, tuple | list) and all(isinstance(each, Effect) for each in value):
            yield from (effect_words(each, rules) for each in value)
        elif isinstance(value, tuple | list) and isinstance(value[0], BaseModel):
            yield from (f"{name} {n}: {_words(each, rules, table, hidden)}" for n, each in enumerate(value, 1))
        elif words := _words(value, rules, table, hidden):
            yield f"{name} {words}" if type(value) is int else f"{name}: {words}"


def _words(value: object, rules: Rules, table: str | None, hidden: Collection[str]) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case int():
            return str(value).replace("-", "−")
        case Effect():
            return effect_words(value, rules)
        case BaseModel():
            # A kind of outcome that adds fields of its own is told in both ways.
            own = outcome_words(value, rules) if isinstance(value, Outcome) else None
            rest = particulars(value, rules, [*hidden, *(Outcome.model_fields if own is not None else ())])
            named = [without_names(value.name), without_names(value.about)] if isinstance(value, Row) else []
            return "; ".join(part.removesuffix(".") for part in (*named, own, *rest) if part)
        case dict():
            keys = (_words(key, rules, table, hidden) if table else label(str(key)) for key in value)
            return ", ".join(f"{k} {_words(v, rules, None, hidden)}" for k, v in zip(keys, value.values(), strict=True))
        case tuple() | list():
            return ", ".join(_words(each, rules, table, hidden) for each in value)
    rows = getattr(rules, table) if table else {}
    return without_names(rows[value].name if value in rows else str(value))
