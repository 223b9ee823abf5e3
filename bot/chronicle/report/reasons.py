"""Why a blow fell, where other events of the same tick tell the realm."""

from engine.state.events import Event, events_of
from engine.story.service import AideLeft, GrudgeRecalled
from engine.story.threads import OfficerDefected, ThreadEnded
from engine.war.aftermath import Battle
from engine.war.reports import BattleReported


def why(event: Event, events: list[Event]) -> str:
    """A sentence to follow the event's own, or nothing."""
    if isinstance(event.fact, Battle):
        reports = (one.fact for one in events_of(BattleReported, events) if one.cause == event.id)
        return next((_beaten(report) for report in reports if not report.won), "")
    if isinstance(event.fact, OfficerDefected | AideLeft):
        return _gone(event, events)
    return ""


def _beaten(report: BattleReported) -> str:
    strengths = f"Strength {report.strength} against {report.enemy_strength}"
    if report.strength < report.enemy_strength:
        return f"You were the weaker, at {strengths}."
    return f"You had {strengths}, but {report.commander} was outfought."


def _gone(event: Event, events: list[Event]) -> str:
    news = event.id if isinstance(event.fact, AideLeft) else event.cause
    for recalled in events_of(GrudgeRecalled, events):
        if recalled.cause == news:
            return f"They had not forgotten {recalled.fact.grudge}."
    for ended in events_of(ThreadEnded, events):
        if ended.id == news:
            return f"Nobody had put a stop to “{ended.fact.thread}”."
    return "Their Loyalty had run out." if isinstance(event.fact, AideLeft) and not event.cause else ""
