"""Routes: what a button, a menu or a form asks for. Each is declared once, as a function with no body.

    @route("officer.rename", lasting=True)
    def rename(officer: str, *, name: Field) -> None: ...

Calling it gives a `Link`, which builds the control. Its positional arguments ride in the control's custom id, and its
keyword-only ones are a form's fields. The name and the order of the arguments are in controls that are already posted,
so change neither lightly: a control that no longer fits says that it has expired.
"""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, ParamSpec
from urllib.parse import unquote
from zlib import crc32

from pydantic import TypeAdapter, ValidationError

from bot.text.card import Address, Button, Card, Choice, Menu, Style
from bot.text.forms import Field, Form
from engine.base.refusal import Refusal

P = ParamSpec("P")

# A menu's last argument: it stands for the value of whichever choice is picked.
PICKED: Any = object()
# A custom id holds 100 characters; the rest is for the stamp and the place in the message.
_LONGEST = 75


class Expired(Refusal):
    def __init__(self) -> None:
        super().__init__("That has expired: the game has moved on, so nothing was changed.")


@dataclass(frozen=True)
class Link:
    """A route with its arguments."""

    name: str
    args: tuple[object, ...]
    fields: Mapping[str, Field]

    def button(self, label: str, *, style: Style = "secondary") -> Button:
        return Button(label, self.address, style)

    def menu(self, placeholder: str, choices: list[Choice]) -> Menu:
        if self.args[-1:] != (PICKED,):
            raise ValueError("a menu's last argument is PICKED")
        return Menu(placeholder, _address(self.name, *self.args[:-1]), choices)

    def form(self, title: str) -> Form:
        return Form(title, self.address, self.fields)

    def confirm(self, question: str, label: str, *, title: str = "", style: Style = "danger") -> Card:
        """Asks once before something that cannot be taken back. The answer replaces the question and its buttons."""
        return Card(title, question, buttons=[self.button(label, style=style), CANCEL], tone="warning")

    @property
    def address(self) -> Address:
        return _address(self.name, *self.args)


class Route(Generic[P]):
    def __init__(self, name: str, declared: Callable[P, None], *, gm: bool, lasting: bool):
        self.name, self.gm, self.lasting = name, gm, lasting
        self._signature = inspect.signature(declared)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Link:
        if not kwargs and len(args) == len(self._signature.parameters):  # Most buttons, and binding is slow.
            return Link(self.name, args, {})
        bound = self._signature.bind(*args, **kwargs)
        if not all(isinstance(field, Field) for field in bound.kwargs.values()):
            raise TypeError(f"give {self.name} its arguments in order: only a form's fields go by keyword")
        return Link(self.name, bound.args, bound.kwargs)

    def read(self, args: Sequence[str], typed: Mapping[str, str]) -> list[object]:
        """The arguments of a control, as the types that are declared."""
        try:
            self._signature.bind(*args, **typed)
            read = [_read(kind, text) for kind, text in zip(self._types, args, strict=False)]
        except (TypeError, ValidationError):
            raise Expired from None
        return [*read, *args[len(read) :]]

    @cached_property
    def _types(self) -> list[TypeAdapter[object]]:
        parameters = self._signature.parameters.values()
        return [TypeAdapter(each.annotation) for each in parameters if each.kind <= each.POSITIONAL_OR_KEYWORD]


def route(name: str, *, gm: bool = False, lasting: bool = False) -> Callable[[Callable[P, None]], Route[P]]:
    """Anyone who can see a control can press it, so its handler acts on the caller's own realm, unless `gm` keeps it
    to GMs. A control from before the last tick may still show things, but cannot change them unless it is `lasting`.
    """
    return lambda declared: Route(name, declared, gm=gm, lasting=lasting)


def checksum(*shown: str) -> int:
    """For a button that agrees to what its card showed, and to nothing that has changed since."""
    return crc32("\n".join(shown).encode())


def unroute(address: str) -> list[str]:
    """A route's name, and then its arguments."""
    return [unquote(part) for part in address.split("|")]


def _address(*parts: object) -> Address:
    text = "|".join(_written(part).replace("%", "%25").replace("|", "%7C") for part in parts)
    if len(text) > _LONGEST:
        raise ValueError(f"{text!r} is longer than {_LONGEST} characters: pass ids, not names")
    return Address(text)


def _written(value: object) -> str:
    if value is None:
        return ""
    return str(int(value) if isinstance(value, bool) else value)


def _read(kind: TypeAdapter[object], text: str) -> object:
    """Nothing at all is None, to a type that allows it."""
    try:
        return kind.validate_python(text or None)
    except ValidationError:
        return kind.validate_python(text)


@route("dismiss")
def dismiss() -> None: ...


CANCEL = dismiss().button("Cancel")
