"""The closed vocabulary of standing effects: which figure, when, and how much."""

from enum import StrEnum
from functools import cached_property
from typing import Annotated

from pydantic import Field

from engine.rules.row import Caching, Fixed, Row


class Figure(StrEnum):
    """What an effect changes. The comment gives the tags that its `on` may name."""

    # Tests. Tags: a Project, skill or Free Time action, or project, internal, subterfuge, construction,
    # free-time, proposition, event, thread, battle, interaction, same-faith, ruler.
    TEST = "test"
    ENEMY_TEST = "enemy-test"
    ASSISTANT_BONUS = "assistant-bonus"
    EXTRA_DOS = "extra-dos"
    FREE_REROLL = "free-reroll"
    TOLERANCE = "tolerance"  # culture, religion: no penalty for provinces that have another

    # Characteristics. Size is counted in halves.
    SIZE = "size"
    WEALTH_SIZE = "wealth-size"
    MILITARY_SIZE = "military-size"
    WEALTH = "wealth"
    MILITARY = "military"
    PRESTIGE = "prestige"
    PROVINCE_BONUS_PERCENT = "province-bonus-percent"  # a province type: scales its bonus to tests

    # Prices. Tags: construction, upgrade, fortress, or an item's tag.
    VALUE = "value"
    COST = "cost"
    FIXED_COST = "fixed-cost"

    # Paid out as a Chapter starts.
    PROSPERITY_YIELD = "prosperity-yield"
    ENTHUSIASM_YIELD = "enthusiasm-yield"
    ADVANTAGE_YIELD = "advantage-yield"  # an Advantage

    # What an Advantage may be spent on. Tags: an Advantage.
    BUYS_INTERNAL_DOS = "buys-internal-dos"
    BUYS_SUBTERFUGE_DOS = "buys-subterfuge-dos"
    BUYS_PRESTIGE = "buys-prestige"
    BUYS_MILITARY = "buys-military"

    # Officers.
    APTITUDE = "aptitude"  # the Aptitude that every officer has
    APTITUDE_CHOICE = "aptitude-choice"  # those to choose from; none means any
    RULER_APTITUDE_CHOICE = "ruler-aptitude-choice"
    RECRUIT_TIER = "recruit-tier"  # a path
    CULTIST_CHANCE = "cultist-chance"

    # Land.
    IMPORTED_RESOURCES = "imported-resources"
    CONQUEST_ENTHUSIASM = "conquest-enthusiasm"  # also waives the cost of a new province
    SEA_ROUTES = "sea-routes"
    RESTING_UNREST = "resting-unrest"

    # The treasury.
    TAX_PERCENT = "tax-percent"
    TRADE = "trade"
    TRADE_PERCENT = "trade-percent"
    HARVEST_PERCENT = "harvest-percent"
    SPOILAGE_PERCENT = "spoilage-percent"
    GOODS = "goods"
    FAITH = "faith"
    AUTHORITY = "authority"
    RESEARCH_LINES = "research-lines"
    HOLDINGS = "holdings"  # counted toward rank

    # Battles. Tags: a Horde's keyword, or veteran, other-faith.
    FREE_MILITARY = "free-military"
    FREE_HORDES = "free-hordes"
    TERRAIN = "terrain"
    COLLATERAL = "collateral"
    HORDE_COST = "horde-cost"
    HORDE_UNLOCK = "horde-unlock"
    STRENGTH_PERCENT = "strength-percent"
    HIGH_QUALITY = "high-quality"
    DAMAGE = "damage"
    MORALE = "morale"
    ENEMY_MORALE = "enemy-morale"
    FREE_RALLIES = "free-rallies"
    VICTORY_ENTHUSIASM = "victory-enthusiasm"
    VICTORY_ADVANTAGE = "victory-advantage"  # an Advantage


class Condition(StrEnum):
    FALLEN = "fallen"
    NOT_FALLEN = "not-fallen"
    CAPITAL = "capital"
    SHARES_CULTURE = "shares-culture"  # the province that gives the effect has the realm's culture
    SHARES_RELIGION = "shares-religion"


class Count(StrEnum):
    PROVINCES = "provinces"
    FAITHFUL_PROVINCES = "faithful-provinces"
    FORTRESSES = "fortresses"
    RESOURCES = "resources"
    POORER_REALMS = "poorer-realms"


class Reach(StrEnum):
    """Who feels an effect. One that reaches abroad is laid on those realms as each Chapter starts."""

    OWN = "own"
    NEIGHBOURS = "neighbours"
    FALLEN_REALMS = "fallen-realms"


_LARGEST = 10_000
Amount = Annotated[int, Field(ge=-_LARGEST, le=_LARGEST)]


class Effect(Fixed):
    figure: Figure
    amount: Amount = 1
    on: tuple[str, ...] = ()  # counts when any of these tags applies; always, if there are none
    against: str | None = None  # a tag that must apply as well
    only: Condition | None = None
    faith: str | None = None  # counts only for a realm of this religion
    local: bool = False  # counts only in the province that gives it
    per: Count | None = None
    every: Annotated[int, Field(ge=1)] = 1  # so many of `per`
    chapters: Annotated[int, Field(ge=1)] = 1  # a yield is paid once in so many
    floor: Amount = 0  # a discount goes no lower
    reach: Reach = Reach.OWN


class EffectRow(Row, Caching):
    """A row that changes play through its effects alone."""

    effects: tuple[Effect, ...] = ()

    @cached_property
    def by_figure(self) -> dict[Figure, list[Effect]]:
        grouped: dict[Figure, list[Effect]] = {}
        for effect in self.effects:
            grouped.setdefault(effect.figure, []).append(effect)
        return grouped
