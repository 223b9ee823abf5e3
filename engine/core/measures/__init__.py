"""Every measure, by whom it is taken of. A new one is one entry in a table here."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from engine.core.measures import cast, feats, modules, own_figures, realms
from engine.core.measures.measure import Measure, Subject
from engine.state.decisions import Scene


@lru_cache(maxsize=256)
def _facing(other: str) -> Scene:
    """Shared, as `NOBODY` is."""
    return Scene(other=other)


def _of_the_other(read: Callable[..., int]) -> Callable[..., int]:
    return lambda s, *key: read(Subject(s.game, s.rules, s.other, _facing(s.polity.id)), *key)


_REALM = realms.REALM | feats.REALM | modules.REALM | own_figures.REALM
_OTHER = realms.OTHER | feats.OTHER

MEASURES: dict[str, dict[str, Measure]] = {
    "realm": _REALM,
    "other": _OTHER | {name: replace(measure, read=_of_the_other(measure.read)) for name, measure in _REALM.items()},
    "province": cast.PROVINCE | feats.PROVINCE | own_figures.PROVINCE,
    "officer": cast.OFFICER | own_figures.OFFICER,
    "work": cast.WORK | feats.WORK,
}
