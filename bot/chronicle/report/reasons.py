"""Why a battle went as it did or an officer left, where other events of the same tick tell the realm."""

from engine.state.events import Event, events_of, facts_of
from engine.story.service import AideLeft, GrudgeRecalled
from engine.story.threads import OfficerDefected, ThreadEnded
from engine.war.aftermath import Battle
from engine.war.reports import BattleReported
from engine.war.verdict import BattleJudged


def why(event: Event, events: list[Event]) -> str:
    """A sentence to follow the event's own, or nothing."""
    if isinstance(event.fact, Battle):
        caused = [one for one in events if one.cause == event.id]
        return next(map(_decided, facts_of(BattleJudged, caused), facts_of(BattleReported, caused)), "")
    if isinstance(event.fact, OfficerDefected | AideLeft):
        return _gone(event, events)
    return ""


def _decided(verdict: BattleJudged, report: BattleReported) -> str:
    """The one thing that told most."""
    won, told = verdict.won, verdict.helped if verdict.won else verdict.hindered
    if verdict.luck:
        return "The odds were theirs, and the dice saved you." if won else "The odds were yours, but not the dice."
    if not told:
        return "The defence had only to hold until dark." if verdict.outlasted else "It could have gone either way."
    ours, theirs = verdict.ours or "mixed host", verdict.theirs or "mixed host"
    strengths = f"Strength {report.strength} against {report.enemy_strength}"
    return {
        "numbers": f"You were the {'stronger' if won else 'weaker'}, at {strengths}.",
        "arms": f"Your {ours} got the {'better' if won else 'worse'} of their {theirs}.",
        "the ground": f"The ground suited {f'your {ours}' if won else f'their {theirs}'}.",
        "home ground": f"{'You' if won else 'They'} knew the country.",
        "the fortress": "The fortress made the difference.",
        "hunger": f"{'Their' if won else 'Your'} host was hungry.",
    }.get(told[0][0], f"{report.commander} {'outfought them' if won else 'was outfought'}.")


def _gone(event: Event, events: list[Event]) -> str:
    news = event.id if isinstance(event.fact, AideLeft) else event.cause
    for recalled in events_of(GrudgeRecalled, events):
        if recalled.cause == news:
            return f"They had not forgotten {recalled.fact.grudge}."
    for ended in events_of(ThreadEnded, events):
        if ended.id == news:
            return f"Nobody had put a stop to “{ended.fact.thread}”."
    return "Their Loyalty had run out." if isinstance(event.fact, AideLeft) and not event.cause else ""
