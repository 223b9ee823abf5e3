"""Takes a measure, and says whether conditions hold."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache

from engine.base.model import Model, fields_of
from engine.core.measures import MEASURES
from engine.core.measures.measure import Measure, Subject
from engine.rules import Rules
from engine.rules.conditions import Bound, Measured, Role, limits, role_of
from engine.state.realm import Realm

_IS_CAST: dict[str, Callable[[Subject], bool]] = {
    "realm": lambda _: True,
    "other": lambda of: of.scene.other is not None,
    "province": lambda of: of.scene.province is not None,
    "officer": lambda of: isinstance(of.polity, Realm) and of.scene.officer in of.polity.officers,
    "work": lambda of: isinstance(of.polity, Realm) and of.scene.work is not None,
}


@lru_cache(maxsize=2048)
def measure_named(name: str, usual: Role = "realm") -> tuple[str, Measure, tuple[str, ...]]:
    """Its role, the measure and its key, if it has one. Raises KeyError if there is no such measure."""
    role, rest = role_of(name, usual)
    measure, *key = rest.split(":", 1)
    return role, MEASURES[role][measure], tuple(key)


def value(of: Subject, name: str, usual: Role = "realm") -> int:
    """Whoever was not cast, or has since left the realm's service, measures 0."""
    role, measure, key = measure_named(name, usual)
    found = measure.read(of, *key) if _IS_CAST[role](of) else 0
    return int(bool(found) if measure.yes_or_no else found)


def holds(of: Subject, bounds: Mapping[str, Bound], usual: Role = "realm") -> bool:
    for name, bound in bounds.items():  # noqa: SIM110 (`all` takes longer than most conditions do)
        if not check(name, bound, usual)(of):
            return False
    return True


@lru_cache(maxsize=2048, typed=True)
def check(name: str, bound: Bound, usual: Role = "realm") -> Callable[[Subject], bool]:
    """Says whether one condition holds."""
    (role, measure, key), (least, most) = measure_named(name, usual), limits(bound)
    read, yes_or_no, is_cast = measure.read, measure.yes_or_no, _IS_CAST[role]

    def passes(of: Subject) -> bool:
        found = read(of, *key) if is_cast(of) else 0
        return least <= (bool(found) if yes_or_no else found) <= most

    return passes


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
def measured_fields(model: type[Model]) -> dict[str, Role]:
    """The fields of a row that name measures, each with the role that a bare name has there."""
    marks = ((field, mark) for field, info in fields_of(model).items() for mark in info.marks)
    return {field: mark.role for field, mark in marks if isinstance(mark, Measured)}
