"""The shape of saved JSON as lines of `path: what`. No line names a Python class, since no stored byte does.

Each type or value that a path can hold has a line, so whatever widens a shape only adds lines. A model or enum is
listed at the first path that holds it, and elsewhere as `same as` that path.
"""

import dataclasses
from collections import defaultdict
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Literal, NewType, Union, get_args, get_origin, get_type_hints

from msgspec import NODEFAULT, Struct, structs
from pydantic import BaseModel
from pydantic.fields import FieldInfo
from pydantic_core import PydanticUndefined, to_json

from engine.rules.row import Of
from engine.state.holder import Tracked

REQUIRED, SAME_AS = "required", "same as "
# These are saved without the fields that are at their defaults, so to change a default is to change what was saved.
_WITHOUT_DEFAULTS = ("campaign.", "event.", "fact.changed.", "post.card.")


def listed(roots):
    listing = _Listing()
    for path, kind in roots.items():
        listing.add(path, kind)
    return {f"{path}: {what}" for path, what in listing.entries}


def expanded(lines):
    """Every entry as a path and what it holds, with each `same as` spelt out."""
    entries = [tuple(line.split(": ", 1)) for line in lines]
    within = defaultdict(list)
    for path, what in entries:
        steps = path.split(".")
        for depth in range(1, len(steps) + 1):
            within[".".join(steps[:depth])].append((path, what))

    def spell_out(path, what, followed):
        if not what.startswith(SAME_AS):
            yield path, what
        elif (first := what.removeprefix(SAME_AS)) not in followed:
            for inner, held in within[first]:
                if inner != first or held.startswith(("object", '"')):  # The rest is about the field that holds it.
                    yield from spell_out(path + inner.removeprefix(first), held, (*followed, first))

    return {entry for path, what in entries for entry in spell_out(path, what, ())}


class _Listing:
    def __init__(self):
        self.entries = set()
        self.first_paths = {}

    def add(self, path, kind):
        kind = kind.__supertype__ if isinstance(kind, NewType) else kind
        origin, arguments = get_origin(kind), get_args(kind)
        if origin is Annotated:
            self.add_marks(path, arguments[1:])
            self.add(path, arguments[0])
        elif origin in (Union, UnionType):
            for member in arguments:
                self.add(path, member)
        elif origin is Literal:
            self.entries |= {(path, to_json(value).decode()) for value in arguments}
        elif origin is dict:
            self.entries.add((path, "table"))
            self.add(f"{path}.*", arguments[1])
            if arguments[0] is not str:
                self.add(f"{path}.(key)", arguments[0])
        elif origin is tuple and ... not in arguments:
            self.add_tuple(path, arguments)
        elif origin:
            self.entries.add((path, "list"))
            self.add(f"{path}.*", arguments[0])
        else:
            self.add_class(path, kind)

    def add_marks(self, path, marks):
        for mark in marks:
            table = mark.table if isinstance(mark, Of) else mark.keys if isinstance(mark, Tracked) else None
            if table and table != "realms":
                self.entries.add((path, f"ids of {table}"))

    def add_tuple(self, path, members, optional=0):
        self.entries.add((path, "list"))
        for number, member in enumerate(members):
            self.add(f"{path}.{number}", member)
            if number < len(members) - optional:
                self.entries.add((f"{path}.{number}", REQUIRED))

    def add_class(self, path, kind):
        if issubclass(kind, tuple):
            self.add_tuple(path, list(get_type_hints(kind).values()), len(kind._field_defaults))
        elif not (issubclass(kind, BaseModel | Enum | Struct) or dataclasses.is_dataclass(kind)):
            self.entries.add((path, "null" if kind is NoneType else kind.__name__.lower()))
        elif self.first_paths.setdefault(kind, path) != path:
            self.entries.add((path, SAME_AS + self.first_paths[kind]))
        elif issubclass(kind, Enum):
            self.entries |= {(path, to_json(member).decode()) for member in kind}
        else:
            self.entries.add((path, "object"))
            for name, field in _fields(kind).items():
                self.add_field(f"{path}.{field.alias or name}", field)

    def add_field(self, path, field):
        self.add(path, field.annotation)
        self.add_marks(path, field.metadata)
        if field.is_required():
            self.entries.add((path, REQUIRED))
        elif path.startswith(_WITHOUT_DEFAULTS):
            self.entries.add((path, f"default {to_json(field.get_default(call_default_factory=True)).decode()}"))


def _fields(model):
    if issubclass(model, BaseModel):
        return {name: field for name, field in model.model_fields.items() if not field.exclude}
    if issubclass(model, Struct):
        return {
            each.name: FieldInfo.from_annotated_attribute(each.type, _default(each)) for each in structs.fields(model)
        }
    hints = get_type_hints(model, include_extras=True)
    return {each.name: FieldInfo.from_annotated_attribute(hints[each.name], each) for each in dataclasses.fields(model)}


def _default(field):
    if field.required:
        return PydanticUndefined
    return field.default if field.default_factory is NODEFAULT else field.default_factory()
