"""The journal is kept in pages: the events of one save, packed small, with a list of the figures that they moved."""

import zlib
from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import FailFast, TypeAdapter

from engine.state.events import Event

_EVENTS: TypeAdapter[list[Event]] = TypeAdapter(Annotated[list[Event], FailFast()])


@dataclass(frozen=True)
class Page:
    packed: bytes
    figures: str

    @classmethod
    def of(cls, events: list[Event]) -> Self:
        figures = dict.fromkeys(filter(None, map(figure_moved, events)))
        return cls(zlib.compress(_EVENTS.dump_json(events, exclude_defaults=True)), "".join(figures))

    @property
    def json(self) -> bytes:
        return zlib.decompress(self.packed)


def figure_key(holder: object, figure: object) -> str:
    return f"[{holder!a}{figure!a}]"


def figure_moved(event: Event) -> str | None:
    return figure_key(event.facts.get("holder"), event.facts.get("figure")) if event.kind == "changed" else None


def read_events(text: bytes) -> list[Event]:
    return _EVENTS.validate_json(text)


def unpack(packed: bytes) -> list[Event]:
    return read_events(zlib.decompress(packed))
