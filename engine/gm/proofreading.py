"""What can be wrong with rules whose every field has the right type."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, islice
from typing import Any

from engine.ambitions import means
from engine.base import names
from engine.base.model import Model, fields_of, members_of
from engine.core.conditions import is_known, measured_fields
from engine.core.measures import MEASURES
from engine.gm.catalogue import tables
from engine.gm.mistakes import MOST_MISTAKES, Mistake, missing
from engine.gm.references import Found, dangling_among, models_in
from engine.handlers import ORDERS
from engine.rules import Rules, load_rules, shipped
from engine.rules.conditions import role_of
from engine.rules.effects import Effect, Figure
from engine.rules.outcomes import Outcome
from engine.rules.released import FORMAT_1_ROWS
from engine.state.holder import Holder, figures_of
from engine.state.officer import Officer
from engine.state.province import Province
from engine.state.realm import Realm
from engine.state.rival import Rival

ROW_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,31}")  # it rides in buttons
LARGEST_NUMBER = 1_000_000
MOST_DICE = 100

# Tags that the engine gives to tests and prices of its own accord. The rest are ids of rows, or are listed on rows.
_ENGINE_TAGS = {
    *("project", "internal", "subterfuge", "construction", "upgrade", "fortress", "free-time", "proposition"),
    *("event", "thread", "battle", "ruler", "neighbour", "same-faith", "other-faith", "veteran", "skill"),
    *("culture", "religion", "disorder", "upset", "design", *ORDERS.kinds),
    *("citizen", "naval", "elite", "levy", "firearm"),
}
_NAMING_TAGS = ("on", "leads", "asks", "opposes")
_TAG_FIELDS = ("tags", "keywords", "phases")
_TAGGED_BY = {
    Figure.PROVINCE_BONUS_PERCENT: "province_types",
    Figure.ADVANTAGE_YIELD: "advantages",
    Figure.VICTORY_ADVANTAGE: "advantages",
    Figure.BUYS_INTERNAL_DOS: "advantages",
    Figure.BUYS_SUBTERFUGE_DOS: "advantages",
    Figure.BUYS_PRESTIGE: "advantages",
    Figure.BUYS_MILITARY: "advantages",
}


def flaws(rules: Rules) -> list[Mistake]:
    doubtful = _in_doubt(rules)
    models = list(models_in(doubtful))
    loose = ((each.place, _lacking(rules, each.table, each.key)) for each in dangling_among(models, rules))
    strays = chain(_stray_tags(rules, models), _stray_measures(rules, models), _bad_ambitions(rules))
    outsize = _outsize(doubtful, "")
    every = chain(loose, strays, _bad_rows(rules), _bad_names(rules), _bad_figures(rules, models), outsize)
    return list(islice(every, MOST_MISTAKES))


def _in_doubt(rules: Rules) -> dict[str, Any]:
    """By table. A row that is as we ship it is sound, unless a row that it may lean on has gone."""
    ours, doubtful = load_rules(), members_of(rules)
    by_id = {table: rows for table, rows in doubtful.items() if isinstance(rows, dict)}
    if rules is not ours and all(getattr(ours, table).keys() <= rows.keys() for table, rows in by_id.items()):
        for table, rows in by_id.items():
            doubtful[table] = {key: row for key, row in rows.items() if row is not getattr(ours, table).get(key)}
    return doubtful


def _lacking(rules: Rules, table: str, key: str) -> str:
    if key in shipped().get(table, {}):
        return f"This uses {table}.{key}, so that row cannot be removed"
    return f"The table {table} has no row {missing(key, getattr(rules, table))}"


def _tags(rules: Rules, models: Iterable[Model]) -> set[str]:
    rows = {key for table in tables(rules) if not table.single for key in table.rows}
    return rows | {tag for model in models for field in _TAG_FIELDS for tag in getattr(model, field, ())}


@cache
def _shipped_tags() -> frozenset[str]:
    ours = load_rules()
    return frozenset(_ENGINE_TAGS | _tags(ours, (model for _, model, _ in models_in(ours))))


def _stray_tags(rules: Rules, models: list[Found]) -> Iterator[Mistake]:
    """A tag that only a removed row had is harmless, and so is allowed."""
    tags = _shipped_tags() | _tags(rules, (model for _, model, _ in models))
    for place, effect, _ in models:
        if not isinstance(effect, Effect):
            for field in _NAMING_TAGS:
                stray = (tag for tag in getattr(effect, field, ()) if tag not in tags)
                yield from ((f"{place}.{field}", f"Nothing has the tag {missing(tag, tags)}") for tag in stray)
            continue
        table = _TAGGED_BY.get(effect.figure)
        known = getattr(rules, table) if table else tags
        if effect.figure in (Figure.ADVANTAGE_YIELD, Figure.VICTORY_ADVANTAGE) and not effect.on:
            yield f"{place}.on", "Name the Advantage that it gives"
        for tag in effect.on:
            if tag not in known:
                yield f"{place}.on", f"Nothing that this figure bears on has the tag {missing(tag, known)}"
        if effect.against is not None and effect.against not in tags:
            yield f"{place}.against", f"Nothing has the tag {missing(effect.against, tags)}"


def _stray_measures(rules: Rules, models: list[Found]) -> Iterator[Mistake]:
    for place, model, _ in models:
        for field, usual in measured_fields(type(model)).items():
            named = getattr(model, field) or ()
            for name in [named] if isinstance(named, str) else named:
                if flaw := _measure_flaw(rules, *role_of(name, usual)):
                    yield f"{place}.{field}", flaw


def _measure_flaw(rules: Rules, role: str, name: str) -> str | None:
    if role not in MEASURES:
        return f"Nobody is cast as {missing(role, MEASURES)}"
    name, colon, key = name.partition(":")
    if (measure := MEASURES[role].get(name)) is None:
        return f"The {role} has no measure {missing(name, MEASURES[role])}"
    if not measure.keys:
        return f"The measure “{name}” takes nothing after a colon" if colon else None
    rows = getattr(rules, measure.keys)
    if not key:
        return f'Say which, as in "{name}:{next(iter(rows), "id")}"'
    if name == "figure" and key in rows and rows[key].of != role.replace("other", "realm"):
        return f'{rows[key].name} is a figure of a {rows[key].of}. Write "{rows[key].of}.figure:{key}"'
    return None if key in rows else _lacking(rules, measure.keys, key)


def _bad_ambitions(rules: Rules) -> Iterator[Mistake]:
    for key, row in rules.ambitions.items():
        for number, each in enumerate(row.means):
            if each.order not in means.KINDS:
                yield (
                    f"ambitions.{key}.means[{number}].order",
                    f"No kind of order is {missing(each.order, means.KINDS)}",
                )
        for name in (*([row.goal.measure, *row.goal.also] if row.goal else ()), *row.keeps):
            role, plain = role_of(name)
            measure = MEASURES.get(role, {}).get(plain.partition(":")[0])
            if measure and not is_known(rules, measure, plain.split(":")[1:], abroad=role == "other"):
                yield f"ambitions.{key}", f"Its card would give away “{name}”, which the realm may not know"


def _bad_rows(rules: Rules) -> Iterator[Mistake]:
    for table in tables(rules):
        printed = {} if table.single else shipped().get(table.key, {})
        taken = {names.fold(row.name): key for key, row in table.rows.items() if key in printed}
        for key, row in table.rows.items():
            if not ROW_ID.fullmatch(key):
                yield f"{table.key}.{key}", "An id is at most 32 small letters, digits and hyphens, as in grand-palace"
            first = key if key in printed else taken.setdefault(names.fold(row.name), key)
            # A row that we shipped later must not make a mistake of one that a GM had written before.
            if first != key and (first not in printed or first in FORMAT_1_ROWS.get(table.key, printed)):
                yield f"{table.key}.{key}.name", f"{table.key}.{first} has that name. Change that row, or rename this"
        rolled = {getattr(row, "roll", None) for row in table.rows.values()}
        for roll in sorted({row["roll"] for row in printed.values() if "roll" in row} - rolled):
            yield table.key, f"No row is left for a roll of {roll}"


def _bad_names(rules: Rules) -> Iterator[Mistake]:
    for field, words in members_of(rules.names).items():
        if isinstance(words, tuple) and field != "aliases":
            if not all(0 < len(word) <= names.NAME_LIMIT // 2 for word in words):
                yield f"names.{field}", f"Each has 1 to {names.NAME_LIMIT // 2} characters"
            if words and len(set(words)) < 2:
                yield f"names.{field}", "Give at least two that differ"


def _bad_figures(rules: Rules, models: list[Found]) -> Iterator[Mistake]:
    kinds: dict[str, tuple[type[Holder], ...]] = {
        "realm": (Realm, Rival),
        "province": (Province,),
        "officer": (Officer,),
    }
    for key, row in rules.figures.items():
        taken = {word for kind in kinds[row.of] for word in fields_of(kind)}
        taken |= {tracked.label for kind in kinds[row.of] for tracked in figures_of(kind).values()}
        if names.fold(row.name) in map(names.fold, taken):
            yield f"figures.{key}.name", f"A {row.of} has {row.name} already. Choose another name"
    for place, model, _ in models:
        for key in model.figures if isinstance(model, Outcome) else ():
            if key in rules.figures and rules.figures[key].note:
                yield f"{place}.figures", f"{rules.figures[key].name} is a note, so nothing can be added to it"


def _outsize(value: Any, place: str) -> Iterator[Mistake]:
    if isinstance(value, Model):
        yield from _outsize(value.to_data(exclude_defaults=True), place)
    elif isinstance(value, dict | list | tuple):
        for key, member in value.items() if isinstance(value, dict) else enumerate(value):
            if not isinstance(member, str):
                yield from _outsize(member, f"{place}[{key}]" if isinstance(key, int) else f"{place}.{key}".lstrip("."))
    elif isinstance(value, int) and abs(value) > (most := MOST_DICE if place.endswith("dice") else LARGEST_NUMBER):
        yield place, f"This is at most {most:,}"
