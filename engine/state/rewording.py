"""Changing text wherever it stands within something saved."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any, TypeVar, cast

from msgspec.structs import asdict
from pydantic import BaseModel

from engine.base.model import Model, members_of
from engine.rules.row import Fixed
from engine.state.events import Fact

T = TypeVar("T")


def reworded(part: T, reword: Callable[[str], str]) -> T:
    """Lists, tables and models are changed in place. Text, tuples and fixed models are given back changed."""
    return cast("T", _reworded(part, reword))


def _reworded(part: Any, reword: Callable[[str], str]) -> Any:
    if isinstance(part, str):
        return part if (text := reword(part)) == part else text  # An enum stays one.
    if isinstance(part, tuple):
        members = [_reworded(member, reword) for member in part]
        return part if members == list(part) else getattr(type(part), "_make", tuple)(members)
    if isinstance(part, Fixed):  # It may be shared with the rules.
        return part.altered(**_reworded(deepcopy(members_of(part)), reword))
    if isinstance(part, list):
        part[:] = [_reworded(member, reword) for member in part]
    elif isinstance(part, dict):
        part.update({key: _reworded(member, reword) for key, member in part.items()})
    elif isinstance(part, Model | Fact):
        for name, member in (asdict(part) if isinstance(part, Fact) else members_of(part)).items():
            setattr(part, name, _reworded(member, reword))
    elif isinstance(part, BaseModel):
        _reworded(vars(part), reword)
    return part


def texts_in(part: object) -> list[str]:
    found: list[str] = []

    def note(text: str) -> str:
        found.append(text)
        return text

    reworded(part, note)
    return found
