"""The rules for a noble House: its Resources, its twelve actions, what it can hold, and its Fortunes."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field, NonNegativeInt, PositiveInt

from engine.base.calendar import Season
from engine.rules.row import Fixed, Loyalty, Of, Row

Rank = Annotated[int, Field(ge=1, le=10)]
Cost = Annotated[int, Field(ge=1, le=200)]
Points = Annotated[int, Field(ge=0, le=200)]
Months = Annotated[int, Field(ge=1, le=1200)]


class Ability(StrEnum):
    STATUS = "status"
    PERSUASION = "persuasion"
    CUNNING = "cunning"


class NobleHouse(Row):
    resource_dice: Annotated[int, Field(ge=0, le=100)]
    status: Rank
    steward_dice: Annotated[int, Field(ge=0, le=10)]
    persuasion: Rank
    cunning: Rank
    most_from_gains: NonNegativeInt
    months_queued: Annotated[int, Field(ge=1, le=24)]
    strength_per_point: NonNegativeInt


class HouseTests(Row):
    degree_margin: PositiveInt
    most_degrees: Rank
    critical_margin: PositiveInt


class Band(Fixed):
    from_score: NonNegativeInt
    modifier: int


class HouseResource(Row):
    generates: Annotated[tuple[str, ...], Of("house_resources")] = ()
    secondary_cost: PositiveInt = 2
    fortunes: tuple[Band, ...] = ()


class HouseAction(Row):
    ability: Ability = Ability.STATUS
    steward: bool = False  # whether the Steward bonus dice are rolled


class FixedTest(HouseAction):
    difficulty: int


class ManageResourcesRule(FixedTest):
    step: NonNegativeInt
    critical_loss: NonNegativeInt


class BuildDefensesRule(HouseAction):
    seasons: dict[Season, int]


class AcquireLandsRule(FixedTest):
    terrains: dict[str, Cost]
    other_terrain: Cost
    community: Annotated[str, Of("communities")]
    halves: Annotated[int, Field(ge=1, le=200)]
    defeated_months: NonNegativeInt
    relationship: int


class EncourageGrowthRule(HouseAction):
    difficulty: Annotated[int, Field(title="Difficulty with no community")]
    wait: Annotated[Months, Field(title="Months between rolls with no community")]


class CreateBannerHouseRule(HouseAction):
    power: Cost
    most_status: NonNegativeInt
    adventurer_status: NonNegativeInt


class UpliftBannerHouseRule(FixedTest):
    costs: Annotated[tuple[Cost, ...], Field(min_length=1)]  # the last holds for every later banner
    loyalty: Loyalty
    marches_from: Loyalty
    leaves_at: Loyalty


class TrainTroopsRule(FixedTest):
    usual_training: Annotated[str, Of("unit_training")]


class EstablishInvestmentRule(FixedTest):
    per_domain: PositiveInt


class WageWarsRule(HouseAction):
    battle_bonus: Annotated[int, Field(ge=0, le=100)]
    fortunes: int


class HostTournamentsRule(HouseAction):
    critical_loss: NonNegativeInt
    banner_loyalty: int


class HouseEspionage(FixedTest):
    relationship: int


class GenerateCoinRule(FixedTest):
    wealth: NonNegativeInt
    coin: NonNegativeInt


class HouseFortunes(Row):
    banner_dice: Annotated[int, Field(ge=0, le=3)]


class DefenseHolding(Row):
    cost: Cost
    difficulty: int
    months: Months
    fortress: NonNegativeInt = 0  # the level of a province's fortress that counts as one of these
    holdings: Annotated[tuple[str, ...], Of("holdings")] = ()  # a realm's holdings that do


class CommunitySize(Row):
    cost: Cost  # in all, not on top of the size before
    population: NonNegativeInt = 0
    difficulty: int = 0  # of growing past it
    wait: Annotated[Months, Field(title="Months between rolls")] = 1


class WealthHolding(Row):
    cost: Cost
    months: Annotated[int, Field(ge=0, le=1200)] = 0
    month_dice: Annotated[int, Field(ge=0, le=100)]
    # Where it names both a stronghold and a community, either will do.
    needs_stronghold: Annotated[str | None, Of("defense_holdings")] = None
    needs_community: Annotated[str | None, Of("communities")] = None
    needs_influence: NonNegativeInt = 0
    terrains: tuple[str, ...] = ()
    coastal: bool = False
    fortunes: int = 0
    fortune_dice: NonNegativeInt = 0
    windfall: NonNegativeInt = 0  # added to a Fortune that raises Wealth
    windfall_die: NonNegativeInt = 0  # the sides of a die that is rolled for each such point
    coin_percent: NonNegativeInt = 0


class UnitTraining(Row):
    cost: Cost
    hire: NonNegativeInt  # Wealth, for a type that is hired


class UnitType(Row):
    cost: Points
    population: NonNegativeInt = 0
    hired: bool = False
    coastal: bool = False


class Tournament(Row):
    wealth: NonNegativeInt
    difficulty: int
    legitimacy: int


class HouseFortune(Row):
    totals: Annotated[tuple[int, ...], Field(min_length=1)]  # a total that no row lists counts as the nearest
    gain: bool
    die: PositiveInt
    banner_loyalty: int = 0


class HouseRules(Fixed, mixin=True):
    noble_house: NobleHouse
    house_tests: HouseTests
    house_resources: Annotated[dict[str, HouseResource], Field(title="House Resources")]
    manage_resources: ManageResourcesRule
    build_defenses: BuildDefensesRule
    acquire_lands: AcquireLandsRule
    encourage_growth: EncourageGrowthRule
    create_banner_house: CreateBannerHouseRule
    uplift_banner_house: UpliftBannerHouseRule
    train_troops: TrainTroopsRule
    establish_investment: EstablishInvestmentRule
    wage_wars: WageWarsRule
    host_tournaments: HostTournamentsRule
    espionage: HouseEspionage
    generate_coin: GenerateCoinRule
    defense_holdings: dict[str, DefenseHolding]
    communities: dict[str, CommunitySize]
    wealth_holdings: dict[str, WealthHolding]
    unit_training: dict[str, UnitTraining]
    unit_types: dict[str, UnitType]
    tournaments: dict[str, Tournament]
    house_fortunes: HouseFortunes
    fortunes: Annotated[dict[str, HouseFortune], Field(title="Fortunes table", min_length=1)]
