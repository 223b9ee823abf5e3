"""Numbers that are each within bounds can add up to one that is not. Homebrew must not stop a tick that way."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails


def nearest_allowed(mistake: ErrorDetails) -> int | None:
    """For a number that is out of bounds; None for any other mistake."""
    bounds = mistake.get("ctx", {})
    return bounds["gt"] + 1 if "gt" in bounds else bounds.get("le", bounds.get("ge"))


class Bounded(BaseModel):
    """One that code makes has its numbers brought within their bounds. One that is read, as from a file, is refused."""

    if not TYPE_CHECKING:

        def __init__(self, /, **fields: Any) -> None:
            try:
                self.__pydantic_validator__.validate_python(fields, self_instance=self)
            except ValidationError as error:
                for mistake in error.errors():
                    if (nearest := nearest_allowed(mistake)) is None:
                        raise
                    fields = _with(fields, mistake["loc"], nearest)
                super().__init__(**fields)

        __init__.__pydantic_base_init__ = True  # Otherwise pydantic also calls it when it reads one.


def _with(data: Any, path: Sequence[Any], value: int) -> Any:
    if not path:
        return value
    copy = dict(data) if isinstance(data, dict) else list(data)
    copy[path[0]] = _with(data[path[0]], path[1:], value)
    return copy
