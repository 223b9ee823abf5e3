"""Public events, told as history."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from engine.calendar import Date
from engine.state.events import Event
from engine.view import View


@dataclass
class Entry:
    """One season's part of the chronicle."""

    date: Date
    text: str
    realms: tuple[str, ...] = ()
    phrasings: tuple[str, ...] = ()


def tell(events: list[Event], view: View, recent: Iterable[str]) -> list[Entry]:
    """One entry for each season that the events touch. `recent` holds the phrasings that were used lately."""
    entries = []
    for _, group in groupby(events, lambda event: event.date.seasons):
        season = list(group)
        founded = [f"{event.facts['realm']} was founded." for event in season if event.kind == "realm-founded"]
        realms = tuple(dict.fromkeys(realm for event in season for realm in event.about))
        entries.append(Entry(season[-1].date, " ".join(founded) or "The season passed quietly.", realms))
    return entries or [Entry(view.date, "The season passed quietly.")]
