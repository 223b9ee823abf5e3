"""A scenario's `saved` tables: what no line of a sheet reaches, such as an estate's squares, just as the game saves it.

Ids are written as `<<names>>`, so that they outlast edits to the rest of the file.
"""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from pydantic import ValidationError

from engine.base.model import Model, fields_of
from engine.gm.mistakes import worded
from engine.scenario.draft import Draft
from engine.state.game import Game

_ID = re.compile(r"\b([prv]\d+)(\.f\d+)?\b")
_NAMED = re.compile(r"<<.{1,130}?>>(?!>)")
_NONE = "<<none>>"  # TOML has no null.
_HISTORY = ("cause", "story")  # They point into the chronicle, which stays behind.
# What the rest of a scenario says, and what belongs to the season in hand.
_NOT_CARRIED = {
    *("id", "name", "realm", "provinces", "capital", "relations", "officers", "design", "payments"),
    *("orders", "last_orders", "orders_locked", "matters", "aims", "next_draw", "begun", "ultimatum", "reasons"),
    *("proclaimed", "renamed", "first_name"),
}
_OF_THE_WORLD = {
    "threads",
    "truces",
    "claims",
    "coalitions",
    "last_defeat",
    "last_victory",
    "ways",
    "counters",
    "covert",
    "treaties",
}


class _Gone(Exception):
    """Something is named that is not in the world."""


def labels(game: Game) -> dict[str, str]:
    """By id."""
    named = {one.id: one.name for one in game.polities() if one.standing}
    named |= {key: f"province {one.name}" for key, one in game.provinces.items()}
    realms = (realm for realm in game.realms.values() if realm.standing)
    named |= {key: f"{one.name} of {realm.name}" for realm in realms for key, one in realm.officers.items()}
    return {key: f"<<{name}>>" for key, name in named.items()}


def of_the_world(game: Game, named: Mapping[str, str]) -> dict[str, Any]:
    saved = _dumped(game, _OF_THE_WORLD, named) | _dumped(game.affairs, _OF_THE_WORLD, named)
    # Officers are numbered anew.
    counts = {key: n for key, n in saved.get("counters", {}).items() if _NAMED.match(key) and not key.endswith(".f")}
    return saved | {"counters": counts}


def of_a_holder(holder: Model, on_its_sheet: Iterable[str], named: Mapping[str, str]) -> dict[str, Any]:
    return _dumped(holder, fields_of(type(holder)).keys() - _NOT_CARRIED - set(on_its_sheet), named)


def restore_the_world(draft: Draft, saved: Mapping[str, Any]) -> None:
    game, counted = draft.game, dict(draft.game.counters)
    for field, value in saved.items():
        if field in _OF_THE_WORLD:
            restore(draft, "", game if field in fields_of(Game) else game.affairs, {field: value})
        else:
            draft.mistakes.append((f"saved.{field}", "A scenario saves nothing of this name"))
    game.counters = {key: max(counted.get(key, 0), game.counters.get(key, 0)) for key in counted | game.counters}


def restore(draft: Draft, place: str, holder: Model, saved: Mapping[str, Any]) -> bool:
    """Says whether nothing was lost."""
    if not saved:
        return True
    ids, gone = {label: key for key, label in labels(draft.game).items()}, []

    def id_of(found: re.Match[str]) -> str:
        if found[0] not in ids:
            gone.append(found[0].strip("<>"))
            raise _Gone
        return ids[found[0]]

    def identified(value: Any) -> Any:
        return None if value == _NONE else _NAMED.sub(id_of, value) if isinstance(value, str) else value

    place = f"{place}.saved".removeprefix(".")
    draft.mistakes += [(f"{place}.{field}", "This is not saved here") for field in _NOT_CARRIED & saved.keys()]
    fields = _pruned({field: value for field, value in saved.items() if field not in _NOT_CARRIED}, identified)
    draft.remarks.leave_out(f"All in {place} that names what is not in the file", gone)
    try:
        whole = _with(holder, fields)
    except ValidationError as error:
        draft.mistakes += [(f"{place}.{where}", what) for where, what in worded(error)]
        return False
    for field in fields:
        setattr(holder, field, getattr(whole, field))
    return not gone


def _with(model: Model, fields: Mapping[str, Any]) -> Model:
    return type(model).from_json(json.dumps(model.to_data(mode="json") | dict(fields), default=str))


def _stands_alone(model: Model, fields: Mapping[str, Any]) -> bool:
    """Some things, such as a quarrel, are nothing without their story."""
    try:
        _with(model, _pruned(fields, lambda value: value))
    except ValidationError:
        return False
    return True


def _dumped(model: Model, fields: set[str], named: Mapping[str, str]) -> dict[str, Any]:
    def label_of(found: re.Match[str]) -> str:
        if found[1] not in named:
            raise _Gone
        # An officer who has died must not pass for whoever now gets that number.
        return named.get(found[0]) or named[found[1]] + found[2].replace("f", "late")

    def labelled(value: Any) -> Any:
        is_key = isinstance(value, str) and value.islower()  # Prose has capitals, and no ids.
        return _ID.sub(label_of, value) if is_key else _NONE if value is None else value

    saved = model.to_data(mode="json", include=fields, exclude_defaults=True)
    if not _stands_alone(model, saved):
        saved = {field: value for field, value in saved.items() if _stands_alone(model, {field: value})}
    return _pruned(saved, labelled)


def _pruned(fields: Mapping[str, Any], swap: Callable[[Any], Any]) -> dict[str, Any]:
    """With every id swapped, and without each list's or table's entries that name what is gone."""

    def swapped(value: Any, *, may_lose: bool = False) -> Any:
        if not isinstance(value, dict | list):
            return swap(value)
        entries = []
        for key, member in value.items() if isinstance(value, dict) else enumerate(value):
            try:
                entries += [] if key in _HISTORY else [(swapped(key), swapped(member, may_lose=value is fields))]
            except _Gone:
                if not may_lose:
                    raise
        return dict(entries) if isinstance(value, dict) else [member for _, member in entries]

    pruned: dict[str, Any] = swapped(fields, may_lose=True)
    return pruned
