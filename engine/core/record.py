"""The record of what people do between ticks. Any deed goes into it unaided, and `engine.replay` reads it."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any
from zlib import crc32

from msgspec import Struct
from msgspec.structs import asdict
from pydantic_core import to_json, to_jsonable_python

from engine.base.calendar import Date
from engine.base.model import json_of, members_of
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.state.decisions import Decision
from engine.state.game import Game
from engine.state.given import Done
from engine.state.holder import Saved
from engine.state.orders import Order
from engine.state.realm import Realm
from engine.state.rewording import reworded

MOST_DEEDS = 1000  # by one realm between two ticks
ITSELF = "$"  # {"$": id} stands for a thing in the game, as against a copy of it
_EVENTS_KEPT = 3
_PLAIN = {str, int, bool}  # Most of a realm, and quicker to pass over by type than by `isinstance`.


class Sitting(Play):
    """A play in which people act. What the turn and the steward do in any other comes again by itself."""

    in_deed = False


def key_of(do: Callable[..., object]) -> str:
    return f"{do.__module__.removeprefix('engine.')}.{do.__name__}"


@cache
def parameters(do: Callable[..., object]) -> dict[str, Any]:
    """The type of each argument that is recorded, which is all but the play and whoever acts."""
    declared = inspect.signature(do, eval_str=True).parameters
    return {name: one.annotation for name, one in declared.items() if name not in ("play", "realm", "manor")}


@contextmanager
def recording(
    play: Play, realm: Realm | None, do: Callable[..., object], args: Sequence[object], kwargs: Mapping[str, object]
) -> Iterator[None]:
    """Records a call unless it fails, or is part of another. With no realm it is the GM's."""
    if not isinstance(play, Sitting) or play.in_deed:
        yield
        return
    game, told = play.game, len(play.events)
    if realm and len(game.done) >= MOST_DEEDS and sum(one.realm == realm.id for one in game.done) >= MOST_DEEDS:
        raise Refusal(f"A realm can do {MOST_DEEDS:,} things between two ticks. Wait for the next.")
    done = entry(game, realm, do, dict(zip(parameters(do), args, strict=False)) | dict(kwargs))
    play.in_deed, counted = True, dict(game.counters)
    try:
        yield
    finally:
        play.in_deed = False
    events = play.events[told:]
    done.realm = done.realm or next((key for event in events for key in event.about if key in game.realms), None)
    done.events = [event.id for event in events if event.audience.includes(done.realm)][:_EVENTS_KEPT]
    rolled = (key for key, now in game.counters.items() if key.endswith(".roll") and now != counted.get(key))
    done.rolls = {key: counted.get(key, 0) for key in rolled}
    game.done.append(done)


def entry(game: Game, realm: Realm | None, do: Callable[..., object], arguments: Mapping[str, object]) -> Done:
    known, named = things(game, realm), {}

    def written(value: object) -> object:
        key = getattr(value, "id", None)
        if isinstance(key, str) and known.get(key) is value:
            return {ITSELF: key}
        if isinstance(value, Order):  # Most deeds are orders, and most of an order is left blank.
            return value.to_data(mode="json", exclude_defaults=True)
        return to_jsonable_python(value, fallback=_plain)

    def note(text: str) -> str:
        if text in known:
            named[text] = mark(known[text])
        return text

    data = reworded({name: written(value) for name, value in arguments.items()}, note)
    return Done(deed=key_of(do), realm=realm.id if realm else None, arguments=to_json(data).decode(), named=named)


def _plain(value: object) -> object:
    """For what pydantic cannot write. An order book is left out, since there is only one."""
    if isinstance(value, Struct):
        return asdict(value)
    return str(value) if isinstance(value, Date) else None


def things(game: Game, realm: Realm | None) -> dict[str, Saved]:
    """By id, all that a realm or the GM could name in a deed."""
    asked = {key: one for key, one in game.decisions.items() if one.realm == (realm and realm.id)}
    found: dict[str, Saved] = {**game.realms, **game.rivals, **game.provinces, **game.threads, **asked}
    _gather([game.affairs, realm], found)
    return found


def _gather(parts: Iterable[Any], found: dict[str, Saved]) -> None:
    for part in parts:
        if not part or type(part) in _PLAIN:
            continue
        if isinstance(part, dict | list):
            _gather(part.values() if isinstance(part, dict) else part, found)
        elif isinstance(part, Saved):
            if key := getattr(part, "id", None):
                found[key] = part
            _gather(members_of(part).values(), found)


def mark(thing: Saved) -> tuple[str, int]:
    """What it is called, and a checksum that tells it from a namesake. A question may be worded anew."""
    fields = members_of(thing)
    called = fields.get("name") or fields.get("title") or fields.get("kind") or ""
    which = (
        (thing.kind, thing.terms or thing.row or thing.text) if isinstance(thing, Decision) else fields.get("target")
    )
    return f"{type(thing).__name__}:{called}", crc32(json_of(which))
