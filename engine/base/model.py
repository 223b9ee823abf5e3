"""What the rules and the game are made of: dataclasses with slots, which pydantic checks.

Python reads and writes the attributes of pydantic's own models the slow way, which would add a third to a season.
"""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import MISSING, dataclass, field, fields
from functools import cache, partial
from inspect import get_annotations
from typing import (
    Annotated,
    Any,
    NamedTuple,
    Self,
    TypeVar,
    cast,
    dataclass_transform,
    get_args,
    get_origin,
    get_type_hints,
)

import msgspec
from pydantic import ConfigDict, TypeAdapter, ValidationError
from pydantic.fields import FieldInfo

from engine.base.bounds import brought_within
from engine.base.calendar import as_saved

# In half the time that pydantic takes. Any object that msgspec cannot write is taken for a date, and fails as one.
json_of = partial(msgspec.json.encode, enc_hook=as_saved)

M = TypeVar("M", bound="Model")


@dataclass_transform(kw_only_default=True)
class _Slotted(type):
    _names: tuple[str, ...]

    def __new__(meta, name: str, bases: tuple[type, ...], body: dict[str, Any], *, mixin: bool = False) -> Any:
        if "__dataclass_fields__" in body:  # `dataclass` is making the class again, to give it slots.
            return super().__new__(meta, name, bases, body)
        made: Any = super().__new__(meta, name, bases, body | {"__slots__": ()} if mixin else body)
        for key in get_annotations(made):  # Each object gets its own copy of a default that can change.
            if isinstance(default := body.get(key), list | dict):
                setattr(made, key, field(default_factory=default.copy))
            elif isinstance(type(default), _Slotted):
                setattr(made, key, field(default_factory=body[key].copied))
        made = dataclass(kw_only=True, slots=not mixin, init=False, repr=False, eq=False)(made)
        made._names = tuple(each.name for each in fields(made))
        if cell := body.get("__classcell__"):  # By this, `super()` finds the class that was made last.
            cell.cell_contents = made
        return made

    def __call__(cls, /, **given: Any) -> Any:
        """There is no `__init__`: pydantic checks and copies what is given, and makes the object."""
        check = _adapter(cls).validator.validate_python
        try:
            return check(given)
        except ValidationError as error:
            return check(brought_within(given, error))


class Model(metaclass=_Slotted, mixin=True):
    """Subclass it with annotated fields, as for a dataclass.

    One that code makes has its numbers brought within their bounds. One that is read, as from a file, is refused.

    Of a class's bases, only one may have slots. So a base that stands beside others is declared with `mixin=True`: it
    is never made by itself, and its fields get their slots in the class that is.
    """

    # A subclass that is given for its base is cut down to the base: its other fields could not be read back.
    __pydantic_config__ = ConfigDict(extra="forbid", revalidate_instances="subclass-instances")

    @classmethod
    def from_data(cls, data: object) -> Self:
        """From plain data, or from a subclass's object, which is cut down to this class."""
        return cast("Self", _adapter(cls).validate_python(data))

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        return cast("Self", _adapter(cls).validate_json(text))

    def to_data(self, **options: Any) -> dict[str, Any]:
        """The options are those of pydantic's `dump_python`."""
        return cast("dict[str, Any]", _adapter(type(self)).dump_python(self, **options))

    def to_json(self) -> str:
        return json_of(self).decode()

    def altered(self, /, **changes: object) -> Self:
        """A copy that shares all that is not changed. The changes are not checked."""
        return _assembled(type(self), members_of(self) | changes)

    def copied(self) -> Self:
        """A copy that shares nothing which can change."""
        return deepcopy(self)

    def __reduce__(self) -> tuple[object, ...]:
        return _assembled, (type(self), members_of(self))

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and all(
            getattr(other, name) == getattr(self, name) for name in type(self)._names
        )

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in members_of(self).items())})"


class Declared(NamedTuple):
    """A field as its class declares it."""

    kind: Any
    marks: tuple[object, ...]  # all that `Annotated` adds
    default: Any  # `MISSING` if it must be given

    @property
    def title(self) -> str | None:
        return next((mark.title for mark in self.marks if isinstance(mark, FieldInfo) and mark.title), None)


@cache
def fields_of(model: type[Model]) -> Mapping[str, Declared]:
    hints, declared = get_type_hints(model, include_extras=True), {}
    for each in fields(model):
        kind, *marks = get_args(hint) if get_origin(hint := hints[each.name]) is Annotated else (hint,)
        default = each.default if each.default_factory is MISSING else each.default_factory()
        declared[each.name] = Declared(kind, tuple(marks), default)
    return declared


def members_of(model: Model) -> dict[str, Any]:
    return {name: getattr(model, name) for name in type(model)._names}


@cache
def _adapter(model: type[Model]) -> TypeAdapter[Any]:
    return TypeAdapter(model)


def _assembled(model: type[M], members: Mapping[str, object]) -> M:
    made, put = object.__new__(model), object.__setattr__
    for name, value in members.items():
        put(made, name, value)
    return made
