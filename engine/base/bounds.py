"""Numbers that are each within bounds can add up to one that is not. Homebrew must not stop a tick that way."""

from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails


def nearest_allowed(mistake: ErrorDetails) -> int | None:
    """For a number that is out of bounds; None for any other mistake."""
    bounds = mistake.get("ctx", {})
    return bounds["gt"] + 1 if "gt" in bounds else bounds.get("le", bounds.get("ge"))


def brought_within(fields: dict[str, Any], error: ValidationError) -> dict[str, Any]:
    """Raises the error again if anything but a bound was wrong."""
    for mistake in error.errors():
        if (nearest := nearest_allowed(mistake)) is None:
            raise error
        fields = _with(fields, mistake["loc"], nearest)
    return fields


def _with(data: Any, path: Sequence[Any], value: int) -> Any:
    if not path:
        return value
    copy = dict(data) if isinstance(data, dict) else list(data)
    copy[path[0]] = _with(data[path[0]], path[1:], value)
    return copy
