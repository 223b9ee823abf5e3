"""Any row of the rules in words, made from its model, so that a new table or field needs nothing here."""

from collections.abc import Collection, Iterator

from bot.text.conditions import bounds_words, cast_words, measure_words
from bot.text.effects import effect_words, label, without_names
from bot.text.markup import figure
from bot.text.outcomes import outcome_words
from engine.base.model import Model, fields_of
from engine.core.conditions import measured_fields
from engine.rules import Rules
from engine.rules.conditions import Cast
from engine.rules.effects import Effect
from engine.rules.outcomes import Outcome
from engine.rules.row import Of, Row
from engine.rules.story import Answer, Demand, Happening
from engine.state.holder import show_halves

# A field that is at its default has no bearing on its row, but for these.
_ALWAYS_SHOWN = ("boon_at", "opens_at", "weight", "risk", "group")


def row_lines(
    model: Model, rules: Rules, hidden: Collection[str] = (), *, beside: Model | None = None
) -> Iterator[str]:
    """One line for each field that says something, leaving out the fields named in `hidden` at any depth.

    A default says something too, where the same row as it is `beside` this one has another value.
    """
    for field, info in fields_of(type(model)).items():
        value = getattr(model, field)
        if field in hidden or _is_wording(field) or (isinstance(model, Row) and field in fields_of(Row)):
            continue
        unstated = value == info.default == getattr(beside, field, value) and field not in _ALWAYS_SHOWN
        if unstated or (not value and type(value) is not int):
            continue
        yield from _field_lines(model, field, rules, hidden)


def _field_lines(model: Model, field: str, rules: Rules, hidden: Collection[str]) -> Iterator[str]:
    info, value = fields_of(type(model))[field], getattr(model, field)
    name = info.title or label(field)
    table = next((mark.table for mark in info.marks if isinstance(mark, Of)), None)
    if role := measured_fields(type(model)).get(field):
        words = bounds_words(value, rules, role) if isinstance(value, dict) else measure_words(value, rules, role)
        yield f"{name}: {words}"
    elif isinstance(value, Cast):
        yield f"Names {cast_words(value, rules)}"
    elif field == "cost" and isinstance(model, Answer | Demand):
        yield f"Costs {value}% of the last Collect"
    elif field == "default" and isinstance(model, Happening):
        yield f"Default: {without_names(model.answers[value].label)}" if value in model.answers else value
    elif field.endswith("halves"):
        yield f"{name.replace('halves', 'Size').replace('Halves', 'Size')} {show_halves(value)}"
    elif isinstance(value, tuple | list) and all(isinstance(each, Effect) for each in value):
        yield from (effect_words(each, rules) for each in value)
    elif isinstance(value, tuple | list) and isinstance(value[0], Model):
        one = name.removesuffix("s")
        yield from (f"{one} {n}: {_words(each, rules, table, hidden)}" for n, each in enumerate(value, 1))
    elif isinstance(value, dict) and all(isinstance(each, Model) for each in value.values()):
        yield from (_answer(key, each, rules, hidden) for key, each in value.items())
    elif words := _words(value, rules, table, hidden):
        yield f"{name} {words}" if type(value) is int else f"{name}: {words}"


def _is_wording(field: str) -> bool:
    """Whether it holds the many ways in which the chronicle may say something."""
    return field.startswith("told") or field in ("opening", "closing", "headline")


def _answer(key: str, part: Model, rules: Rules, hidden: Collection[str]) -> str:
    """One of a row's named parts, such as an answer to an event, under its own label if it has one."""
    own = (getattr(part, "label", label(key)), getattr(part, "hint", "").removesuffix("."))
    heading, hint = map(without_names, own)
    rest = _words(part, rules, None, [*hidden, "label", "hint"])
    return ": ".join(filter(None, (heading, "; ".join(filter(None, (hint, rest))))))


def _words(value: object, rules: Rules, table: str | None, hidden: Collection[str]) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case int():
            return figure(value)
        case Effect():
            return effect_words(value, rules)
        case Model():
            # A kind of outcome that adds fields of its own is told in both ways.
            own = outcome_words(value, rules) if isinstance(value, Outcome) else None
            rest = row_lines(value, rules, [*hidden, *(fields_of(Outcome) if own is not None else ())])
            named = [without_names(value.name), without_names(value.about)] if isinstance(value, Row) else []
            return "; ".join(part.removesuffix(".") for part in (*named, own, *rest) if part)
        case dict():
            keys = (_words(key, rules, table, hidden) if table else label(str(key)) for key in value)
            return ", ".join(f"{k} {_words(v, rules, None, hidden)}" for k, v in zip(keys, value.values(), strict=True))
        case tuple() | list():
            return ", ".join(_words(each, rules, table, hidden) for each in value)
    rows = getattr(rules, table) if table else {}
    return without_names(rows[value].name if value in rows else str(value))
