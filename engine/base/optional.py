"""Reading what may be None."""

from collections.abc import Mapping
from typing import TypeVar

T = TypeVar("T")


def look_up(table: Mapping[str, T], key: str | None) -> T | None:
    return None if key is None else table.get(key)


def required(value: T | None) -> T:
    """For what cannot be None here, such as the owner of an occupied province."""
    if value is None:
        raise ValueError("A value that is required here is missing")
    return value
