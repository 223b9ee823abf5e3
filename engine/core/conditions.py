"""Takes a measure, and says whether conditions hold."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from pydantic import BaseModel

from engine.core.measures import MEASURES
from engine.core.measures.measure import Measure, Subject
from engine.rules import Rules
from engine.rules.conditions import Bound, Measured, Role, limits, role_of
from engine.state.realm import Realm


@lru_cache(maxsize=2048)
def measure_named(name: str, usual: Role = "realm") -> tuple[str, Measure, tuple[str, ...]]:
    """Its role, the measure and its key, if it has one. Raises KeyError if there is no such measure."""
    role, rest = role_of(name, usual)
    measure, *key = rest.split(":", 1)
    return role, MEASURES[role][measure], tuple(key)


def value(of: Subject, name: str, usual: Role = "realm") -> int:
    """Whoever was not cast, or has since left the realm's service, measures 0."""
    role, measure, key = measure_named(name, usual)
    found = measure.read(of, *key) if _is_cast(of, role) else 0
    return int(bool(found) if measure.yes_or_no else found)


def holds(of: Subject, bounds: Mapping[str, Bound], usual: Role = "realm") -> bool:
    for name, bound in bounds.items():
        role, measure, key, least, most = _condition(name, bound, usual)
        found = measure.read(of, *key) if role == "realm" or _is_cast(of, role) else 0
        if not least <= (bool(found) if measure.yes_or_no else found) <= most:
            return False
    return True


@lru_cache(maxsize=2048, typed=True)
def _condition(name: str, bound: Bound, usual: Role) -> tuple[str, Measure, tuple[str, ...], float, float]:
    return *measure_named(name, usual), *limits(bound)


def may_know(of: Subject, name: str, usual: Role = "realm") -> bool:
    """Whether the realm that is measured may be shown this measure."""
    role, measure, key = measure_named(name, usual)
    abroad = role == "other" or (role == "province" and of.scene.province not in of.polity.provinces)
    return is_known(of.rules, measure, key, abroad=abroad)


def is_known(rules: Rules, measure: Measure, key: Sequence[str], *, abroad: bool = False) -> bool:
    """Whether a realm can tell it, of itself or else of another."""
    if measure.keys == "figures" and key and key[0] in rules.figures:
        return rules.figures[key[0]].is_seen(abroad=abroad)
    return not measure.secret and (measure.public or not abroad)


@cache
def measured_fields(model: type[BaseModel]) -> dict[str, Role]:
    """The fields of a row that name measures, each with the role that a bare name has there."""
    marks = ((field, mark) for field, info in model.model_fields.items() for mark in info.metadata)
    return {field: mark.role for field, mark in marks if isinstance(mark, Measured)}


def _is_cast(of: Subject, role: str) -> bool:
    match role:
        case "realm":
            return True
        case "officer":
            return isinstance(of.polity, Realm) and of.scene.officer in of.polity.officers
        case "work":
            return isinstance(of.polity, Realm) and of.scene.work is not None
    return getattr(of.scene, role) is not None
