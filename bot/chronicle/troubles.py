"""Which kind of thread a piece of news opens or closes, as far as anyone who hears it can tell."""

import re
from fnmatch import fnmatchcase
from glob import escape

from engine.core.outcomes import ThreadClosed, ThreadOpened
from engine.rivals.moves.plots import PretenderBacked, RebelsArmed
from engine.rivals.moves.pressure import RaidersCrossed
from engine.rules import Rules
from engine.state.events import Event
from engine.story.events import RealmEvent, SettlementEvent
from engine.story.threads import ThreadEnded

# Threads with no opening words of their own, since this news is all that the table hears of it.
_HERALDS = {
    RaidersCrossed.kind: "rival-raid",
    RebelsArmed.kind: "armed-revolt",
    PretenderBacked.kind: "backed-pretender",
}


def trouble_of(event: Event, rules: Rules) -> str | None:
    """The id of a row of `rules.threads`, found from the event's public names alone."""
    if event.kind in (ThreadOpened.kind, ThreadClosed.kind, ThreadEnded.kind):
        return next((key for key, row in rules.threads.items() if _fits(row.name, event.facts["thread"])), None)
    if event.kind in (RealmEvent.kind, SettlementEvent.kind):
        table = rules.events if event.kind == RealmEvent.kind else rules.troubles
        return next((row.outcome.thread for row in table.values() if row.name == event.facts["title"]), None)
    return _HERALDS.get(event.kind)


def _fits(pattern: str, name: str) -> bool:
    """Whether `Brigands in Oakmoor` could have been made from `Brigands in $province`."""
    return fnmatchcase(name, re.sub(r"\$\w+", "*", escape(pattern)))
