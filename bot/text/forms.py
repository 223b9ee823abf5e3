"""Forms, as plain data. A button's handler returns one, and its route's handler gets what was typed."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Self

from bot.text.card import Address
from engine.base.names import TEXT_LIMIT


@dataclass
class Field(str):
    """A box to type in. `value` fills it beforehand and `hint` shows while it is empty.

    It is a `str` because, among a route's arguments, it stands for the text that the handler will get.
    """

    label: str
    value: str = ""
    _: KW_ONLY
    hint: str = ""
    required: bool = True
    long: bool = False
    limit: int = TEXT_LIMIT
    choices: Sequence[str] = ()  # up to 25, for a menu instead of a box; those picked arrive one to a line
    shown: Sequence[str] = ()  # their labels, where those differ
    most: int = 1  # how many of them may be picked
    upload: bool = False  # for one file instead. Its name arrives, and `bot.ui.forms.uploaded` has the file

    def __new__(cls, *args: object, **options: object) -> Self:
        return super().__new__(cls)


@dataclass(frozen=True)
class Form:
    title: str
    route: Address
    fields: Mapping[str, Field]

    def __post_init__(self) -> None:
        if not 1 <= len(self.fields) <= 5:
            raise ValueError("a form has one to five fields")
