"""Injuries, Permanent Effects and Disorders."""

from engine.core import d100, ledger
from engine.core.effects import Part
from engine.core.play import Play
from engine.core.view import View
from engine.rules.court import Pursuit
from engine.state.events import Fact, only
from engine.state.officer import LETHALLY_INJURED, Officer
from engine.state.realm import Realm
from engine.world.people import stand_down

DISORDER, PERMANENT = "disorder", "permanent"


class Afflicted(Fact):
    officer: str
    condition: str
    penalty: int


class Traumatised(Fact):
    officer: str
    condition: str


def injure(play: Play, officer: Officer, tiers: int, reason: str, cause: str | None = None) -> None:
    """An Adventurer who is left Lethally injured faces a trauma test as the Chapter ends."""
    ledger.change(play, officer, "injury", tiers, reason, cause=cause)
    officer.shaken |= officer.adventurer and officer.injury == LETHALLY_INJURED
    if not officer.fit:
        stand_down(play.game.realms[officer.realm], officer)


def disorders(view: View, officer: Officer) -> list[str]:
    return [key for key in officer.conditions if view.rules.conditions[key].kind == DISORDER]


def odds(view: View, officer: Officer, condition: str, *tags: str, assistants: int = 0) -> d100.Odds:
    row = view.rules.conditions[condition]
    rests = [one for one in view.rules.free_time.values() if one.does is Pursuit.REST]
    rested = [Part(one.name, one.modifier) for one in rests[:1] if officer.rested and row.kind == DISORDER]
    return d100.odds(view, officer, [row.test], [row.kind, *tags], assistants, rested)


def test_permanent_effects(play: Play) -> None:
    _test_conditions(play, PERMANENT)


def nurse_aides(play: Play) -> None:
    """An injured Aide has sat out the Chapter's work, which is their Rest."""
    for realm in play.realms():
        for aide in realm.aides:
            ledger.change(play, aide, "injury", -1, "Rest")


def test_disorders(play: Play) -> None:
    """The Chapter's last tests: Disorders, and then fresh trauma."""
    _test_conditions(play, DISORDER)
    for realm in play.realms():
        for officer in realm.officers.values():
            if officer.shaken:
                officer.shaken = False
                _test_trauma(play, realm, officer)


def _test_conditions(play: Play, kind: str) -> None:
    for realm in play.realms():
        for officer in (one for one in realm.officers.values() if one.conditions or one.afflictions or one.suppressed):
            due = [key for key in officer.conditions if play.rules.conditions[key].kind == kind]
            officer.afflictions = [key for key in officer.afflictions if key in officer.conditions and key not in due]
            # A Disorder's test sets the penalty for the Chapter to come, so only a suppression that covers it counts.
            officer.suppressed = {key: until for key, until in officer.suppressed.items() if until > play.date}
            for key in (key for key in due if key not in officer.suppressed):
                row, chances = play.rules.conditions[key], odds(play.view(realm), officer, key)
                result = d100.test(play, realm, chances, row.name, "condition", officer.id, key)
                if not result.passed:
                    officer.afflictions.append(key)
                    afflicted = Afflicted(officer=officer.styled, condition=row.name, penalty=row.penalty)
                    play.tell(afflicted, only(realm.id), cause=result.event)


def _test_trauma(play: Play, realm: Realm, officer: Officer) -> None:
    rows = play.rules.conditions
    if not (possible := [key for key, row in rows.items() if row.kind == DISORDER and key not in officer.conditions]):
        return
    key = play.dice("disorder", realm.id, officer.id).pick(possible)
    result = d100.test(play, realm, odds(play.view(realm), officer, key), "Trauma", "trauma", officer.id)
    if not result.passed:
        officer.conditions.append(key)
        play.tell(Traumatised(officer=officer.styled, condition=rows[key].name), only(realm.id), cause=result.event)
