"""The events that one realm's report is made from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from msgspec.structs import replace

from engine.base.calendar import Date
from engine.core.decisions import DecisionPut
from engine.core.view import View
from engine.court.secrets import PlotUncovered, SecretKept
from engine.court.sheets import OfficerRenamed
from engine.economy.ledgers import LedgersClosed
from engine.realms.founding import RealmFounded
from engine.state.decisions import Decision
from engine.state.events import Event, events_of, facts_of


@dataclass(frozen=True)
class Account:
    view: View
    date: Date  # on which the tick ended
    events: list[Event]
    since: list[Event]  # the tick, if it is the last
    to_decide: list[Decision]

    @classmethod
    def of(cls, view: View, events: Sequence[Event], date: Date | None = None, since: Sequence[Event] = ()) -> Self:
        date = date or view.date
        waiting = list(view.decisions.values()) if date == view.date else []
        titles = {decision.title for decision in waiting}
        own = [event for event in concerning(events, view) if not _said_elsewhere(event, titles)]
        return cls(view, date, own, concerning(since, view), waiting)

    @property
    def is_latest(self) -> bool:
        """Only then does the game as it stands belong in the report."""
        return self.date == self.view.date

    @property
    def title(self) -> str:
        return f"{self.view.realm.name}: {self.date.season_name} · {self.date}"


def concerning(events: Sequence[Event], view: View) -> list[Event]:
    """The reader's own events, and the public ones that it had a part in, less what was at once overtaken."""
    own = [e for e in events if view.reader in (e.about if e.audience.everyone else e.audience.realms)]
    found_out = {event.cause for event in events_of(PlotUncovered, own)}
    return [_renamed(e, own) for e in own if not (isinstance(e.fact, SecretKept) and e.cause in found_out)]


def _renamed(event: Event, events: list[Event]) -> Event:
    """A founder who took another name before the first tick is told by the new one."""
    if not isinstance(event.fact, RealmFounded):
        return event
    ruler = event.fact.ruler
    for renamed in facts_of(OfficerRenamed, events):
        ruler = renamed.now if renamed.was == ruler else ruler
    return replace(event, fact=replace(event.fact, ruler=ruler))


def _said_elsewhere(event: Event, to_decide: set[str]) -> bool:
    fact = event.fact
    return isinstance(fact, LedgersClosed) or (isinstance(fact, DecisionPut) and fact.title in to_decide)
