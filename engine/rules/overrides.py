"""Laying a game's overrides on the shipped rules, which may have grown or tightened since they were written.

Beside changed values, and None for what is removed, overrides may hold two keys of their own. `own` lists the rows
that are the GM's, as "table.id", and `before` gives the shipped row that such a row stands before.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from engine.base import names
from engine.base.bounds import nearest_allowed
from engine.base.model import Model, fields_of, members_of
from engine.rules.conditions import Measured
from engine.rules.released import FORMAT_1_ROWS
from engine.rules.row import Of

OWN, BEFORE = "own", "before"
# Tables whose shipped rows the engine may open or roll by id.
KEPT = {"threads", "characteristics", "advantages", "factions", "temperaments", "skills", "projects"}

Text = dict[str, Any]
Path = tuple[Any, ...]
RowId = tuple[str, str]


def overlay(under: Mapping[str, Any], over: Mapping[str, Any]) -> Text:
    """Tables merge key by key, None removes a key, and any other value is replaced whole."""
    merged = dict(under)
    for key, value in over.items():
        both_tables = isinstance(value, dict) and isinstance(under.get(key), dict)
        merged[key] = overlay(under[key], value) if both_tables else value
    return {key: value for key, value in merged.items() if value is not None}


def copied(text: Any) -> Any:
    """A deep copy of plain data, much faster than `deepcopy`."""
    if isinstance(text, dict):
        return {key: copied(member) for key, member in text.items()}
    return [copied(member) for member in text] if isinstance(text, list) else text


def without(text: Mapping[str, Any], rows: list[str]) -> Text:
    left = dict(text)
    for table, _, key in (str(row).partition(".") for row in rows):
        if isinstance(left.get(table), dict):
            left[table] = {other: row for other, row in left[table].items() if other != key}
    return left


def at(text: Any, path: Sequence[Any]) -> Any:
    for step in path:
        is_listed = isinstance(text, list) and isinstance(step, int) and step < len(text)
        text = text[step] if is_listed else text.get(step) if isinstance(text, dict) else None
    return text


def laid(model: type[Model], shipped: Text, overrides: Mapping[str, Any]) -> Text:
    """The rules as they would be written by hand. A number that was once allowed is brought within today's bounds."""
    changes = {key: value for key, value in overrides.items() if key not in (OWN, BEFORE)}
    own, before = overrides.get(OWN), overrides.get(BEFORE)
    text: Text = copied(overlay(without(shipped, own if isinstance(own, list) else []), changes))
    for row, following in before.items() if isinstance(before, dict) else ():
        table, _, key = row.partition(".")
        stand_before(text, table, key, following)
    try:
        model.from_data(text)
    except ValidationError as error:
        for mistake in error.errors():
            _bring_within(text, shipped, mistake)
    return text


def stand_before(text: Text, table: str, key: str, following: object) -> None:
    order = [other for other in text.get(table, ()) if other != key]
    if following in order and key in text[table]:
        order.insert(order.index(following), key)
        text[table] = {other: text[table][other] for other in order}


def _bring_within(text: Text, shipped: Text, mistake: ErrorDetails) -> None:
    *path, last = mistake["loc"]
    bounds, within = mistake.get("ctx", {}), at(text, path)
    if at(within, [last]) is None:
        return
    if (nearest := nearest_allowed(mistake)) is not None:
        within[last] = nearest
    elif mistake["type"] == "too_long" and isinstance(within[last], list):
        within[last] = within[last][: bounds["max_length"]]
    elif mistake["type"] == "too_short":  # It takes what we ship there or, in a row of the GM's, in another row.
        others = (at(row, mistake["loc"][2:]) for row in shipped[str(path[0])].values()) if len(path) > 1 else ()
        within[last] = at(shipped, mistake["loc"]) or next(filter(None, others), within[last])


def make_way(model: type[Model], shipped: Text, overrides: Mapping[str, Any], text: Text) -> None:
    """Take out of `text` what we ship that leans on a row which the GM has removed, or has replaced with their own.

    A row that is new since format 1 goes whole. Another may be in play, so it loses only the part that leans.
    """
    own = {row.partition(".")[::2] for row in overrides.get(OWN, ()) if isinstance(row, str)}
    rules = model.from_data(text)
    tables = {table: rows for table, rows in members_of(rules).items() if isinstance(rows, dict) and table in shipped}
    for table, rows in tables.items():
        taken = {names.fold(row.name) for key, row in rows.items() if (table, key) in own}
        for key, row in rows.items() if taken else ():
            if _may_go(table, key) and (table, key) not in own and names.fold(row.name) in taken:
                del text[table][key]
    needed: set[RowId] = set()
    while gone := {(t, key) for t in tables for key in shipped[t] if key not in text[t] or (t, key) in own}:
        rules, before = model.from_data(text), copied(text)
        for path, target in reversed(list(_leaning(rules, (), gone))):  # Last first, so that places in lists hold.
            row = path[: 2 if path[0] in tables else 1]
            written_by_gm = row in own or (target in own and at(overrides, row) is not None)
            if written_by_gm or at(text, row) is None or (target[1] in text[target[0]] and target not in own):
                continue
            if len(row) == 2 and _may_go(*row) and row not in needed:
                del text[row[0]][row[1]]
            elif not _cut(type(at(members_of(rules), row)), text, row, path, target[1]) and target not in own:
                text[target[0]][target[1]] = copied(shipped[target[0]][target[1]])
                needed.add(target)
        if text == before:
            return


def _may_go(table: str, key: str) -> bool:
    return table not in KEPT and key not in FORMAT_1_ROWS.get(table, ())


def _leaning(value: object, path: Path, gone: set[RowId]) -> Iterator[tuple[Path, RowId]]:
    """Each field that names a row which is gone, by its id or after the colon of a measure."""
    if isinstance(value, Model):
        for field, info in fields_of(type(value)).items():
            member = getattr(value, field)
            named = member if isinstance(member, dict | tuple) else (member,)
            for mark in info.marks:
                if isinstance(mark, Of):
                    yield from (((*path, field), (mark.table, key)) for key in named if (mark.table, key) in gone)
                elif isinstance(mark, Measured):
                    keys = {name.partition(":")[2] for name in named if name} - {""}
                    yield from (((*path, field), row) for row in sorted(gone if keys else ()) if row[1] in keys)
            yield from _leaning(member, (*path, field), gone)
    elif isinstance(value, dict | tuple):
        for key, member in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaning(member, (*path, key), gone)


def _cut(model: type[Model], text: Text, row: Path, path: Path, key: str) -> bool:
    """Take the least out of a row that leaves it valid: the id, or else its field, or what holds that."""
    if (value := at(text, path)) is None:
        return True
    for depth in range(len(path) + (isinstance(value, dict | list) and key in value), len(row), -1):
        trial = copied(at(text, row))
        *steps, last = (*path, key)[len(row) : depth]
        within = at(trial, steps)
        if isinstance(within, list) and last == key:
            within[:] = [other for other in within if other != key]
        else:
            del within[last]
        if is_valid(model, trial):
            at(text, row[:-1])[row[-1]] = trial
            return True
    return False


def is_valid(model: type[Model], row: object) -> bool:
    try:
        model.from_data(row)
    except ValidationError:
        return False
    return True
