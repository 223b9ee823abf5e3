"""Every measure, by whom it is taken of. A new one is one entry in a table here."""

from collections.abc import Callable
from dataclasses import replace

from engine.core.measures.cast import OFFICER, PROVINCE, WORK
from engine.core.measures.measure import Measure, Subject
from engine.core.measures.realms import OTHER, REALM
from engine.state.decisions import Scene


def _turned(read: Callable[..., int]) -> Callable[..., int]:
    return lambda s, *key: read(Subject(s.game, s.rules, s.other, Scene(other=s.polity.id)), *key)


MEASURES: dict[str, dict[str, Measure]] = {
    "realm": REALM,
    "other": OTHER | {name: replace(measure, read=_turned(measure.read)) for name, measure in REALM.items()},
    "province": PROVINCE,
    "officer": OFFICER,
    "work": WORK,
}
