"""A style is a government, three civics and a few settings, so that styles can be varied and searched."""

from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Any

from engine.base.dice import Dice
from engine.rules import Rules

NEVER = 101  # more than any rating, Legitimacy or chance


class Bent(StrEnum):
    """Which ambitions it prefers, and what has the first claim on its Authority."""

    LAND = "land"
    WAR = "war"
    WORKS = "works"
    INTRIGUE = "intrigue"


@dataclass(frozen=True, slots=True)
class Style:
    government: str
    civics: tuple[str, ...]
    bent: Bent
    settles_above: int = 35  # the Prosperity and Enthusiasm that settling must leave; at 0 it takes every chance
    overreach: int = 0  # the provinces that it will settle or fight for beyond what its rank governs
    builds_above: int = 42  # the Prosperity and Enthusiasm that an upgrade or a Construction must leave
    least_gain: int = 2  # what either must be worth in a season; at 0 its Renown is enough
    aides: int = 6
    hoard: int | None = None  # the Collects that it keeps before it builds for building's sake
    buys: tuple[str, ...] = ("relief", "monument", "retinue", "works")  # with coin alone, in order of priority
    army: int = 0  # the percent of its income that it spends on companies
    lead: int | None = None  # the percent of an enemy's Field Power that it wants before a war; None if it starts none
    fights_above: int = NEVER  # the Legitimacy that a war without a claim must leave
    attacks: int = 1  # in a season
    deploys: bool = True
    plots: int = 0  # what a plot against the leader in Renown is worth to it, in coin
    courts: bool = False  # whether it seeks vassals, allies and marriages, and buys friends
    swears_at: int = 60  # the percent chance of meeting an ambition at which it swears to it
    seeks_deeds: bool = True  # whether it goes out of its way for a great deed
    answers: bool = True  # False leaves every decision to its default


# What a search may try for each setting.
CHOICES: dict[str, tuple[Any, ...]] = {
    "bent": tuple(Bent),
    "settles_above": (0, 15, 25, 35, 50, NEVER),
    "overreach": (0, 1, 3, NEVER),
    "builds_above": (20, 30, 42, 60, 75),
    "least_gain": (0, 2, 4),
    "aides": (4, 6, 8, 10),
    "hoard": (None, 1, 3),
    "buys": ((), ("works",), ("retinue", "works"), ("monument",), ("subsidy", "retinue", "monument", "works")),
    "army": (0, 15, 30, 50),
    "lead": (None, 100, 130, 175, 250),
    "fights_above": (0, 20, 35, NEVER),
    "attacks": (1, 2, 4, 12),
    "deploys": (True, False),
    "plots": (0, 15, 40),
    "courts": (True, False),
    "swears_at": (0, 60, NEVER),
    "seeks_deeds": (True, False),
    "answers": (True, False),
}


def varied(style: Style, rules: Rules, dice: Dice, changes: int) -> Style:
    """With so many of its settings, its civics or its government drawn again."""
    for what in dice.shuffled([*CHOICES, "government", *["civics"] * len(style.civics) * 2])[:changes]:
        if what in CHOICES:
            style = replace(style, **{what: dice.pick([one for one in CHOICES[what] if one != getattr(style, what)])})
        elif what == "government":
            others = [key for key, row in rules.governments.items() if not row.fallen and key != style.government]
            style = _governed(style, rules, dice, dice.pick(others), style.civics)
        else:
            style = _governed(style, rules, dice, style.government, tuple(dice.shuffled(style.civics)[1:]))
    return style


def settings(style: Style) -> dict[str, object]:
    """All that differs from the defaults."""
    return {one.name: getattr(style, one.name) for one in fields(style) if getattr(style, one.name) != one.default}


def _governed(style: Style, rules: Rules, dice: Dice, government: str, keeping: tuple[str, ...]) -> Style:
    allowed = [key for key, row in rules.civics.items() if row.government in (None, government)]
    fresh = dice.shuffled(key for key in allowed if key not in style.civics)
    civics = [*(key for key in keeping if key in allowed), *fresh][: len(style.civics)]
    return replace(style, government=government, civics=tuple(sorted(civics)))
