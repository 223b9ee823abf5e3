"""Finding things in plain JSON by a dotted path, where `*` is any key or place in a list and `**` is any depth."""

from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]


def each(document: Any, path: str) -> list[Any]:
    """Every value at a path, as in `each(game, "realms.*.orders.*")`. What is missing or null is passed over."""
    return list(_walk(document, path.split(".") if path else []))


def _walk(value: Any, steps: list[str]) -> Iterator[Any]:
    if not steps:
        if value is not None:
            yield value
        return
    step, *rest = steps
    members = value if isinstance(value, dict) else dict(enumerate(value)) if isinstance(value, list) else {}
    if step == "**":
        yield from _walk(value, rest)
    if step in ("*", "**"):
        for member in members.values():
            yield from _walk(member, rest if step == "*" else steps)
    else:
        yield from _walk(members.get(step), rest)
