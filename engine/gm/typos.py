"""Finds the existing name that a new one nearly is, so that a command can ask before it makes a second."""

from collections.abc import Iterable

from engine.base import names

_ALIKE = 75  # in a hundred: one wrong letter in four


def lookalike(typed: str, known: Iterable[str]) -> str | None:
    """The name that a new one may be a misspelling of."""
    found = names.nearest(typed, known, _ALIKE, whole=True)
    return found[0] if found and names.fold(found[0]) != names.fold(typed) else None
