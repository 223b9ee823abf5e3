"""The rules of the ruler's estate. A field that ends in `dice` counts six-sided dice unless `sides` stands by it."""

from typing import Annotated, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from engine.base.calendar import Season
from engine.rules.effects import EffectRow
from engine.rules.outcomes import Wordings
from engine.rules.row import Fixed, Of, Percent, Row

FREE = "free"
RUINED = "ruined"

Face = Annotated[int, Field(ge=0, le=6)]
SquareKinds = Annotated[tuple[str, ...], Of("estate_squares")]


class EstateFortune(Fixed):
    """Something that befalls an estate, for good or ill."""

    loyalty: int = 0
    faith: int = 0
    favour: int = 0
    revenue: int = 0
    revenue_lost_percent: Percent = 0
    food_lost_percent: Percent = 0
    death_dice: NonNegativeInt = 0
    ruins_on: Face = 0  # a square is Ruined on a d6 of this or less
    told: Wordings = ""


class NewEstate(Row):
    revenue: NonNegativeInt
    food: NonNegativeInt
    loyalty: Percent
    faith: Percent
    favour: Percent
    townsfolk: NonNegativeInt
    farmers: NonNegativeInt
    men_at_arms: NonNegativeInt
    tax_rate: Annotated[str, Of("estate_taxes")]
    squares: Annotated[SquareKinds, Field(min_length=1, max_length=5)]
    hills: Annotated[int, Field(ge=0, le=30)]
    fewest_infested: Annotated[int, Field(ge=0, le=10)]
    most_infested: Annotated[int, Field(ge=0, le=10)]
    quiet_turns: NonNegativeInt


class LandRule(Row):
    price: NonNegativeInt
    clearing: NonNegativeInt
    mean_shelter_percent: Percent
    mean_shelter_loyalty: Percent


class Harvest(Fixed):
    farmers: PositiveInt
    poor: NonNegativeInt
    fair: NonNegativeInt
    rich: NonNegativeInt
    poor_on: Face  # or less
    rich_on: Face  # or more

    def reaped(self, roll: int) -> tuple[str, int]:
        """What a d6 makes of it, in a word and in Food."""
        if roll <= self.poor_on:
            return "poor", self.poor
        return ("rich", self.rich) if roll >= self.rich_on else ("fair", self.fair)


class Trade(Fixed):
    hands: PositiveInt
    hands_per_revenue: PositiveInt


class SquareKind(Row):
    cost: NonNegativeInt = 0
    upkeep: NonNegativeInt = 0
    built_on: SquareKinds = ()
    needs_hills: bool = False
    shelters: NonNegativeInt = 0
    mean: bool = False
    serves_fields: NonNegativeInt = 0
    food: dict[Season, NonNegativeInt] = {}
    harvest: Harvest | None = None
    market: Trade | None = None
    mine: Trade | None = None


class Brewing(Fixed):
    workers: NonNegativeInt
    most_food: PositiveInt
    revenue_per_food: NonNegativeInt
    idle_in: tuple[Season, ...]


class EstateUpgrade(Row):
    cost: NonNegativeInt
    upkeep: NonNegativeInt
    built_on: SquareKinds = ()  # with none it surrounds the estate, and its cost and upkeep are for each square
    beside_shelter: bool = False
    most_on_a_square: PositiveInt = 1
    only_one: bool = False

    when_built: EstateFortune = EstateFortune()
    faith_kept: NonNegativeInt = 0
    food: dict[Season, NonNegativeInt] = {}
    needs_field: bool = False
    revenue_dice: NonNegativeInt = 0
    lodges_visitors: bool = False
    brewing: Brewing | None = None
    attack_reroll_dice: NonNegativeInt = 0
    added_land_price: NonNegativeInt = 0
    men_saved_dice: NonNegativeInt = 0
    men_saved_sides: PositiveInt = 6
    own_market_times: PositiveInt = 1
    every_market_times: PositiveInt = 1
    loyalty_per_market: int = 0


class Keep(EffectRow):
    cost: NonNegativeInt
    squares: NonNegativeInt
    favour: Percent
    losses_divisor: PositiveInt
    legitimacy: int


class Knights(Row):
    cost: NonNegativeInt
    upkeep: NonNegativeInt
    worth_in_men: PositiveInt
    most_leaving: PositiveInt


class MenAtArms(Row):
    cost: NonNegativeInt
    men_per_revenue: PositiveInt


class TaxRate(Row):
    people_per_revenue: NonNegativeInt = 0  # with none, nobody pays
    loyalty: int

    def raised_from(self, people: int) -> int:
        return people // self.people_per_revenue if self.people_per_revenue else 0


class Living(Row):
    people_per_food: PositiveInt
    missing_food_per_death: PositiveInt
    famine_loyalty: int
    newcomer_dice: NonNegativeInt
    newcomers_from_loyalty: Percent
    homeless_leaving_percent: Percent
    homeless_loyalty: int


class Disrepair(Row):
    loyalty: int
    turns_to_ruin: PositiveInt


class Hoards(Row):
    safe_revenue: NonNegativeInt
    safe_food: NonNegativeInt
    lost_percent: Percent


class LordsTaxes(Row):
    free_earnings: NonNegativeInt
    percent: Percent
    arrears_favour: int


class CrimeBand(Fixed):
    from_loyalty: Percent
    modifier: int


class Crime(Row):
    bands: tuple[CrimeBand, ...]
    minor_from: int
    major_from: int
    minor_most: PositiveInt
    major_dice: NonNegativeInt


class Standing(Row):
    """Faith, or the King's Favour."""

    decline: NonNegativeInt
    gift: PositiveInt
    gift_raises: PositiveInt
    trouble_under: Percent
    trouble: EstateFortune


class RoyalGranary(Row):
    food_per_revenue_bought: PositiveInt
    food_per_revenue_sold: PositiveInt

    @model_validator(mode="after")
    def _takes_its_cut(self) -> Self:
        if self.food_per_revenue_sold < self.food_per_revenue_bought:
            raise ValueError("Food would sell for more than it costs, which makes Revenue from nothing")
        return self


class EstateRevolt(EffectRow):
    rages_under_loyalty: Percent
    rebels_per_pip: PositiveInt
    rebels_to_fight: PositiveInt
    clash_on: Face
    men_lost_dice: NonNegativeInt
    loyalty_after: Annotated[Percent, Field(ge=1)]
    overthrow_legitimacy: int


class Infestation(Row):
    raid_on: Face
    raid_dice: NonNegativeInt
    death_dice: NonNegativeInt
    terror_loyalty: int
    invasion_dice: NonNegativeInt
    victory_loyalty: int


class EstateTies(Row):
    most_from_treasury: NonNegativeInt
    raid_dice: NonNegativeInt
    if_broken: EstateFortune


class Plague(Row):
    people_per_die: PositiveInt
    sides: PositiveInt
    loyalty: int
    first_ends_on: Face  # and on one less each turn after
    never_ends_under: Face


class KingsDemands(Row):
    least_revenue: NonNegativeInt
    revenue_percent: Percent
    men: PositiveInt
    favour_if_met: int
    favour_if_refused: int


class EstateChance(Row):
    event_on: Face
    camps_within: PositiveInt  # squares of the lord's land


class EstateEvent(Row):
    rolls: tuple[Annotated[int, Field(ge=1, le=20)], ...]
    needs_faith: Percent = 0
    needs_favour: Percent = 0
    needs_lodging: bool = False
    fortunes: Annotated[tuple[EstateFortune, ...], Field(min_length=1)]  # one of them, by lot
    attack_dice: NonNegativeInt = 0
    if_broken: EstateFortune = EstateFortune()
    brings_plague: bool = False
    brings_camp: bool = False
    brings_demand: bool = False


class EstateRules(Fixed, mixin=True):
    new_estate: NewEstate
    estate_land: LandRule
    estate_squares: dict[str, SquareKind]
    estate_upgrades: dict[str, EstateUpgrade]
    keep: Keep
    knights: Knights
    men_at_arms: MenAtArms
    estate_taxes: dict[str, TaxRate]
    estate_living: Living
    disrepair: Disrepair
    lords_taxes: LordsTaxes
    estate_hoards: Hoards
    estate_crime: Crime
    estate_faith: Standing
    kings_favour: Standing
    royal_granary: RoyalGranary
    estate_revolt: EstateRevolt
    infestation: Infestation
    estate_ties: EstateTies
    estate_chance: EstateChance
    estate_events: dict[str, EstateEvent]
    estate_plague: Plague
    kings_demands: KingsDemands
