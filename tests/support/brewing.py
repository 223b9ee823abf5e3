"""Homebrew made at random from the rules' own models, so that it covers each table and field as it is added."""

from contextlib import suppress
from copy import deepcopy
from dataclasses import MISSING
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from engine.base.model import Model, fields_of
from engine.base.refusal import Refusal
from engine.gm.catalogue import tables
from engine.handlers import ORDERS
from engine.rules import load_rules, shipped
from engine.rules.overrides import is_valid
from engine.rules.row import Of
from engine.state.orders import Order
from tests.support.random_player import giver

NUMBERS = (0, 0, 1, 1, 2, -1, 7, 40, 101, -101, 1001, 10_000, -10_000, 1_000_000, -1_000_000)


def brew(chance, table):
    """A file that changes a rule or a row of this table, or adds one. Each field is within its own model's bounds."""
    key = chance.choice(list(table.rows))
    model = type(table.rows[key])
    row = deepcopy(shipped()[table.key] if table.single else shipped()[table.key][key])
    for _ in range(6):
        if is_valid(model, changed := _changed(chance, model, row)):
            row = changed
    if table.single:
        return {table.key: row}
    if chance.random() < 0.3:
        return {table.key: {key: row}}
    number = chance.randrange(10**6)
    return {table.key: {f"new-{number}": row | {"name": f"New {number}", "aliases": []}}}


def every_table():
    return [table for table in tables(load_rules()) if table.rows]


def _changed(chance, model, row):
    fields = [field for field in fields_of(model) if field not in ("name", "source", "about", "aliases")]
    if not fields:
        return row
    field = chance.choice(fields)
    info = fields_of(model)[field]
    value = _value(chance, info.kind, info.marks, row.get(field))
    return row if value is None else row | {field: value}


def _value(chance, kind, marks, was):
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _value(chance, args[0], [*marks, *args[1:]], was)
    if origin in (Union, UnionType):
        return _value(chance, chance.choice([arg for arg in args if arg is not NoneType]), marks, was)
    if origin is Literal:
        return chance.choice(args)
    if origin is tuple:
        kinds = [args[0]] * chance.choice([0, 1, 2, len(was or ())]) if args[-1] is ... else args
        olds = was if isinstance(was, list) and was else [None]
        return [_value(chance, each, marks, chance.choice(olds)) for each in kinds]
    if origin is dict:
        kept = dict(was) if isinstance(was, dict) and chance.random() < 0.7 else {}
        key = _value(chance, args[0], marks, chance.choice([*kept, None]))
        return kept | ({key: _value(chance, args[1], [], kept.get(key))} if chance.random() < 0.8 else {})
    if issubclass(kind, Model):
        needed = ((field, info) for field, info in fields_of(kind).items() if info.default is MISSING)
        row = was if isinstance(was, dict) else {f: _value(chance, i.kind, i.marks, None) for f, i in needed}
        return _changed(chance, kind, _changed(chance, kind, row))
    if issubclass(kind, Enum):
        return chance.choice(list(kind)).value
    if kind is str:
        ids = [key for mark in marks if isinstance(mark, Of) for key in getattr(load_rules(), mark.table)]
        return chance.choice(ids or [was if isinstance(was, str) else "", "", "word"])
    if kind is bool:
        return chance.random() < 0.5
    marks = [inner for mark in marks for inner in getattr(mark, "metadata", [mark])]
    edges = [getattr(mark, edge) for mark in marks for edge in ("ge", "le") if hasattr(mark, edge)]
    return chance.choice(edges if edges and chance.random() < 0.5 else NUMBERS)


def order_the_new(play, new):
    """Every realm gives each order that can name one of these rows."""
    for realm in play.realms():
        for kind in ORDERS.kinds.values():
            view = play.view(realm)
            for choice in kind.choices(view) if kind.offered(view) else ():
                targets = [target.id for target in kind.targets(view, choice.id) or ()]
                aimed = [target for target in targets if target in new] or (
                    (targets[:2] or [None]) * (choice.id in new)
                )
                for target in aimed:
                    wanted = Order(kind=kind.key, name=choice.id, target=target)
                    wanted.amount = 1 if kind.amount_label(view, choice.id) else None
                    with suppress(Refusal):
                        ORDERS.draft(view, wanted, giver(realm))
                        ORDERS.place(play, realm, wanted, giver(realm))
