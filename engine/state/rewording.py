"""Changing text wherever it stands within something saved."""

from collections.abc import Callable
from dataclasses import is_dataclass
from typing import Any, TypeVar, cast

from pydantic import BaseModel

T = TypeVar("T")


def reworded(part: T, reword: Callable[[str], str]) -> T:
    """Lists, tables and models are changed in place. Text, tuples and frozen models are given back changed."""
    return cast("T", _reworded(part, reword))


def _reworded(part: Any, reword: Callable[[str], str]) -> Any:
    if isinstance(part, str):
        return part if (text := reword(part)) == part else text  # An enum stays one.
    if isinstance(part, tuple):
        members = [_reworded(member, reword) for member in part]
        return part if members == list(part) else getattr(type(part), "_make", tuple)(members)
    if isinstance(part, list):
        part[:] = [_reworded(member, reword) for member in part]
    elif isinstance(part, dict):
        part.update({key: _reworded(member, reword) for key, member in part.items()})
    elif isinstance(part, BaseModel) or (is_dataclass(part) and hasattr(part, "__dict__")):
        if isinstance(part, BaseModel) and part.model_config.get("frozen"):  # It may be shared with the rules.
            part = part.model_copy(deep=True)
        _reworded(vars(part), reword)
    return part


def texts_in(part: object) -> list[str]:
    found: list[str] = []

    def note(text: str) -> str:
        found.append(text)
        return text

    reworded(part, note)
    return found
