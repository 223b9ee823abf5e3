"""The journal is kept in pages: the events of one save, packed small, with a list of the figures that they moved."""

import logging
import zlib
from collections.abc import Container
from dataclasses import dataclass
from functools import cache
from itertools import starmap
from typing import Annotated, Any, NotRequired, Self, cast

from msgspec import structs
from pydantic import ConfigDict, FailFast, TypeAdapter, ValidationInfo, field_validator, with_config
from pydantic_core import from_json, to_json
from typing_extensions import TypedDict
from zlib_ng import zlib_ng

from engine.base.calendar import Date
from engine.base.model import json_of
from engine.core.ledger import Changed
from engine.facts import FACTS
from engine.state.events import Audience, Event
from engine.state.holder import Saved
from engine.state.steps import Step

log = logging.getLogger(__name__)

_PACKING = 2  # The usual level takes far longer, to save a fifth of the room. zlib-ng is a quicker zlib.


@cache
def _adapter(kind: str) -> TypeAdapter[dict[str, Any]]:
    """Checks the fields of a kind of fact."""
    shape = {one.name: one.type if one.required else NotRequired[one.type] for one in structs.fields(FACTS[kind])}
    return TypeAdapter(with_config(ConfigDict(extra="forbid"))(TypedDict(kind, shape)))  # type: ignore[operator]


class JournalEntry(Saved):
    """An event as it is read back, with its facts checked against its kind."""

    id: str
    kind: str
    date: Date
    step: Step | None
    audience: Audience
    about: tuple[str, ...]
    cause: str | None = None
    weight: int = 0
    story: str | None = None
    facts: Any  # the `Fact` of that kind

    @field_validator("kind")
    @classmethod
    def _known(cls, kind: str) -> str:
        if kind not in FACTS:
            raise ValueError(f"There is no kind of fact called “{kind}”")
        return kind

    @field_validator("facts")
    @classmethod
    def _read(cls, facts: object, entry: ValidationInfo) -> object:
        kind = entry.data.get("kind")
        return FACTS[kind](**_adapter(kind).validate_python(facts)) if kind else facts

    def event(self) -> Event:
        return Event(
            id=self.id,
            kind=self.kind,
            date=self.date,
            step=self.step,
            audience=self.audience,
            about=self.about,
            cause=self.cause,
            weight=self.weight,
            fact=self.facts,
            story=self.story,
        )


_ENTRIES: TypeAdapter[list[JournalEntry]] = TypeAdapter(Annotated[list[JournalEntry], FailFast()])


@dataclass(frozen=True)
class Page:
    packed: bytes
    figures: str

    @classmethod
    def of(cls, events: list[Event]) -> Self:
        return cls(zlib_ng.compress(json_of(events), _PACKING), figures_moved(events))

    @property
    def json(self) -> bytes:
        return zlib.decompress(self.packed)


def figures_moved(events: list[Event]) -> str:
    changes = cast("list[Changed]", [event.fact for event in events if event.kind == Changed.kind])
    return "".join(starmap(figure_key, {(change.holder, change.figure): None for change in changes}))


def figure_key(holder: str, figure: str) -> str:
    return f"[{holder!a}{figure!a}]"


def read_events(text: bytes) -> list[Event]:
    return [entry.event() for entry in _ENTRIES.validate_json(text)]


def unpack(packed: bytes) -> list[Event]:
    """A damaged page holds nothing, so that the rest can still be read."""
    try:
        return read_events(zlib.decompress(packed))
    except (ValueError, zlib.error) as error:
        log.warning("A damaged page of a journal is passed over (%s)", type(error).__name__)
        return []


def unpack_only(packed: bytes, kinds: Container[str]) -> list[Event]:
    """A page's events of a few kinds, for much less than it costs to read them all. A damaged page has none."""
    try:
        return read_events(to_json([entry for entry in from_json(zlib.decompress(packed)) if entry["kind"] in kinds]))
    except (ValueError, zlib.error):
        return []
