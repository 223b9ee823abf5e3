"""Renames a row, a field or a kind of fact everywhere that the older format could have stored its name.

A path is spelt as in the list of what is saved, so it starts with the kind of document, as in `game.realms.*.coin`.
"""

import json
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from engine.state.upgrades.paths import Json, each


@dataclass(frozen=True, kw_only=True)
class Places:
    """Where one format keeps ids. A place holds an id, a list of them, or a table with them as its keys."""

    rows: Mapping[str, Sequence[str]]  # by table
    any_row: Sequence[str]  # the places that do not say which table an id is from
    ambiguous: Collection[str]  # the ids that two tables have, which those places therefore keep
    holders: Mapping[str, Sequence[str]]  # where a holder of figures can be, by its id without the numbers


@dataclass(frozen=True, kw_only=True)
class Renamed:
    """Each key is in the older format's spelling, and each value is the new name alone."""

    rows: Mapping[str, str]  # by `table.id`
    facts: Mapping[str, str]
    fields: Mapping[str, str]  # by path
    places: Places

    def rename_rows(self, document: Json) -> None:
        for place, old, new in (found for kind in document for found in self._row_places.get(kind, ())):
            above, field = place.rsplit(".", 1)
            for parent in each(document, above):
                for key in _keys(parent, field):
                    parent[key] = _swapped(parent[key], old, new)
        for terms in each(document, "game.decisions.*.terms") if self.rows else ():
            # An answer in a player's own words keeps the decision that it answers as JSON text.
            if isinstance(terms, dict) and isinstance(terms.get("decision"), str):
                answered = json.loads(terms["decision"])
                self.rename_rows({"game": {"decisions": {"answered": answered}}})
                terms["decision"] = json.dumps(answered)

    def rename_fields(self, document: Json) -> None:
        for path, new in self._field_paths:
            above, old = path.rsplit(".", 1)
            for parent in each(document, above):
                if isinstance(parent, dict):
                    _swapped(parent, old, new)

    def path(self, path: str) -> str:
        """A path through a document, in the newer spelling."""
        return _respelt(self.rename_fields, _respelt(self.rename_rows, path))

    def figure(self, holder: str, figure: str) -> str:
        """The ledger's `field` or `field:key`, in the newer spelling."""
        for place in self.places.holders.get(re.sub(r"\d", "", holder), ()):
            steps = self.path(f"{place}.{figure.replace(':', '.', 1)}").split(".")[place.count(".") + 1 :]
            if (renamed := ":".join([steps[0], ".".join(steps[1:])]).removesuffix(":")) != figure:
                return renamed
        return figure

    def kind(self, kind: str) -> str:
        return self.facts.get(kind, kind)

    @cached_property
    def _row_places(self) -> dict[str, list[tuple[str, str, str]]]:
        """By the kind of document, so that a long journal is not searched for what only a game holds."""
        found: dict[str, list[tuple[str, str, str]]] = {}
        for row, new in self.rows.items():
            table, old = row.split(".")
            unsaid = () if old in self.places.ambiguous else self.places.any_row
            for place in (f"rules.{table}", *self.places.rows.get(table, ()), *unsaid):
                found.setdefault(place.partition(".")[0], []).append((place, old, new))
        return found

    @cached_property
    def _field_paths(self) -> list[tuple[str, str]]:
        """The deepest first, while the fields above them still have their old names."""
        fields = sorted(self.fields.items(), key=lambda field: -field[0].count("."))
        return [*fields, *((f"fact.{old}", new) for old, new in self.facts.items())]


def _keys(parent: Any, field: str) -> Iterator[str]:
    if isinstance(parent, dict):
        yield from (key for key in parent if field in ("*", key))


def _swapped(value: Any, old: str, new: str) -> Any:
    """A table is changed in place and keeps its order, which dice can depend on. It never loses an entry."""
    if isinstance(value, list):
        return [new if member == old else member for member in value]
    if not isinstance(value, dict):
        return new if value == old else value
    if old in value and new not in value:
        for key in list(value):
            value[new if key == old else key] = value.pop(key)
    return value


def _respelt(rename: Callable[[Json], None], path: str) -> str:
    document: Any = True
    for step in reversed(path.split(".")):
        document = {step: document}
    rename(document)
    steps = []
    while isinstance(document, dict):
        [(step, document)] = document.items()
        steps.append(step)
    return ".".join(steps)
