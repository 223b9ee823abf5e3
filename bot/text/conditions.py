"""Conditions in plain words."""

from collections.abc import Mapping
from math import inf

from bot.text.markup import figure
from engine.core.conditions import is_known, measure_named
from engine.rules import Rules
from engine.rules.conditions import Bound, Cast, Role, limits

_WHOSE = {"other": "the other realm", "province": "the province", "officer": "the officer", "work": "the Construction"}
_WHO: dict[Role, str] = {
    "other": "another realm",
    "province": "a province",
    "officer": "an officer",
    "work": "a Construction",
}


def measure_words(name: str, rules: Rules, usual: Role = "realm") -> str:
    """`Nobles loyalty`, or `the province: unrest` where it is not of the usual role."""
    role, measure, key = measure_named(name, usual)
    words = measure.words.format(*(getattr(rules, measure.keys)[each].name for each in key if measure.keys))
    words = words if measure.keys != "figures" or is_known(rules, measure, key) else "a secret figure"
    return words if role == usual else f"{_WHOSE.get(role, 'the realm')}: {words}"


def bounds_words(bounds: Mapping[str, Bound], rules: Rules, usual: Role = "realm") -> str:
    """`at war, provinces at least 6`."""
    return ", ".join(_condition(name, bound, rules, usual) for name, bound in bounds.items()) or "any"


def cast_words(cast: Cast, rules: Rules) -> str:
    """`an officer (a Marshal, loyalty at most −1), somebody new`."""
    parts = []
    for role, who in _WHO.items():
        if (bounds := getattr(cast, role)) is not None:
            parts.append(f"{who} ({bounds_words(bounds, rules, role)})" if bounds else who)
    parts += ["somebody new"] * cast.person
    for end, name in (("highest", cast.highest), ("lowest", cast.lowest)):
        parts += [f"by the {end} {measure_words(name, rules).rpartition(': ')[2]}"] if name else []
    return ", ".join(parts) or "nobody"


def _condition(name: str, bound: Bound, rules: Rules, usual: Role) -> str:
    words, (least, most) = measure_words(name, rules, usual), limits(bound)
    if measure_named(name, usual)[1].yes_or_no:
        whose, colon, what = words.rpartition(": ")
        return words if least >= 1 else f"{whose}{colon}not {what}" if most <= 0 else f"{words} or not"
    if (least, most) == (-inf, inf):
        return f"any {words}"
    if least == most or bound is False:
        return f"{words} {figure(int(most))}"
    if most == inf:
        return f"{words} at least {figure(int(least))}"
    if least == -inf:
        return f"{words} at most {figure(int(most))}"
    return f"{words} {figure(int(least))} to {figure(int(most))}"
