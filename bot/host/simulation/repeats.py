"""How often a realm is asked what it has been asked before."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.core.decisions import DecisionPut
from engine.state.events import Event, events_of
from engine.war.deals import OFFER

FIRST_YEAR, LAST_YEAR = 6, 10


class Repeats(NamedTuple):
    repeated: int
    asked: int


def count(seasons: Iterable[list[Event]]) -> Repeats:
    """Of the realms' decisions in those years, by row. Offers of deals, and notices with one answer, are left out."""
    had: set[tuple[str, str]] = set()
    again = []
    for season, events in enumerate(seasons):
        for event in events_of(DecisionPut, events):
            for realm in event.audience.realms if event.fact.row not in ("", OFFER) else ():
                if FIRST_YEAR <= season // 4 + 1 <= LAST_YEAR:
                    again.append((realm, event.fact.row) in had)
                had.add((realm, event.fact.row))
    return Repeats(sum(again), len(again))
