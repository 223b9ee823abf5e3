"""Which kind of thread a piece of news opens or closes, as far as anyone who hears it can tell."""

from engine.core.outcomes import ThreadClosed, ThreadOpened
from engine.rivals.moves.plots import PretenderBacked, RebelsArmed
from engine.rivals.moves.pressure import RaidersCrossed
from engine.rules import Rules
from engine.state.events import Fact
from engine.story.events import RealmEvent, SettlementEvent
from engine.story.threads import ThreadEnded

# Threads with no opening words of their own, since this news is all that the table hears of it.
_OPENED_BY: dict[type[Fact], str] = {
    RaidersCrossed: "rival-raid",
    RebelsArmed: "armed-revolt",
    PretenderBacked: "backed-pretender",
}


def trouble_of(fact: Fact, rules: Rules) -> str | None:
    """The id of a row of `rules.threads`. A secret thread, or the GM's own, is known only by its name."""
    match fact:
        case ThreadOpened() | ThreadClosed() | ThreadEnded():
            return fact.row or fact.thread
        case RealmEvent(row=str(row)) if row in rules.events:
            opened = rules.events[row].outcome.thread
        case SettlementEvent(row=str(row)) if row in rules.troubles:
            opened = rules.troubles[row].outcome.thread
        case _:
            return _OPENED_BY.get(type(fact))
    return opened if opened and not rules.threads[opened].hidden else None
