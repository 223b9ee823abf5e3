"""The rules for the realms that no player runs."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from engine.rules.effects import Amount
from engine.rules.outcomes import Line, Outcome
from engine.rules.row import Fixed, Of, Row

TABLE_ROWS = 7

RivalFigure = Literal["stability", "legitimacy", "treasury", "veterancy", "outlay"]
Fortune = dict[RivalFigure, Amount]
Few = Annotated[int, Field(ge=1, le=100)]
Times = Annotated[int, Field(ge=0, le=1000)]


class Does(StrEnum):
    """The closed vocabulary of what a move does."""

    BUILD = "build"
    FOUND_WORK = "found-work"
    FORTIFY = "fortify"
    RECRUIT = "recruit"
    TRAIN = "train"
    HOARD = "hoard"

    BEFRIEND = "befriend"
    BEFRIEND_THE_FAITHFUL = "befriend-the-faithful"
    OFFER = "offer"
    OFFER_AROUND = "offer-around"
    ASK_ALMS = "ask-alms"
    MEDIATE = "mediate"

    UNDERCUT = "undercut"
    PREACH = "preach"
    DEMAND = "demand"
    RAID = "raid"
    FABRICATE = "fabricate"
    HOLY_CAUSE = "holy-cause"
    CHALLENGE = "challenge"
    BREAK_PACT = "break-pact"

    FEIGN = "feign"
    INTRIGUE = "intrigue"
    BRIBE = "bribe"
    SOW_DISSENT = "sow-dissent"
    BACK_REVOLT = "back-revolt"
    FUND_FACTION = "fund-faction"
    BUY_VASSAL = "buy-vassal"

    WAR_ON_WEAKEST = "war-on-weakest"
    WAR_IF_STRONGER = "war-if-stronger"
    CRUSADE = "crusade"
    STAB = "stab"
    JUST_WAR = "just-war"
    ANSWER_MUSTER = "answer-muster"
    DEFEND_THE_WEAK = "defend-the-weak"
    JOIN_COALITION = "join-coalition"


class MoveRow(Row):
    """One row of a temperament's table. Each kind of move reads only the fields that it needs."""

    does: Annotated[Does, Field(title="Kind of move")]
    holdings: Annotated[tuple[str, ...], Of("holdings")] = ()
    offers: Annotated[tuple[str, ...], Of("deals")] = ()
    dice: tuple[Few, Few] = (1, 1)  # how many, of how many sides
    tests: Annotated[tuple[str, ...], Field(min_length=1), Of("characteristics")] = ("weapon-skill",)
    amount: Amount = 1
    coin: Annotated[NonNegativeInt, Field(title="Coin (house rule)")] = 0
    seasons: Few = 1
    outcome: Outcome = Outcome()  # for the realm that it is aimed at
    otherwise: Outcome = Outcome()  # the other way that it can go: a refusal, or a pretender for a revolt
    on_rival: Annotated[Fortune, Field(title="Aimed at a rival instead (house rule)")] = {}


class Appeal(Row):
    """Something that a rival asks a realm to fund."""

    told: Line
    boon: Outcome = Outcome()  # for giving, besides the move's own outcome


class Temperament(Row):
    moves: Annotated[tuple[str, ...], Field(min_length=TABLE_ROWS, max_length=TABLE_ROWS), Of("moves")]
    aggressive: bool = False
    faithless: bool = False  # it plots against its own allies
    counter_spy: NonNegativeInt = 0  # the target of the Counter-Spy that it always runs


class Picking(Row):
    most: NonNegativeInt
    hostile: int
    friendly: int


class MoveRoll(Row):
    rich: int
    poor: int
    aggression: int
    shaky_stability: int


class RivalMeans(Row):
    company_power: PositiveInt
    company_coin: NonNegativeInt
    poor_divisor: PositiveInt  # of what a Poor rival recruits, and of what it pays
    most_power: Annotated[NonNegativeInt, Field(title="Least full muster, in multiples of its income")]
    year_of_income: PositiveInt  # times its rank's typical income
    skill: NonNegativeInt
    veterancy_step: NonNegativeInt


class Arming(Row):
    near_power: Annotated[Amount, Field(ge=0, title="Full muster for each point of Size")]
    near_size: Annotated[Few, Field(title="Up to this Size")]
    far_power: Annotated[Amount, Field(ge=0, title="And for each point beyond")]
    standing_percent: Annotated[Times, Field(title="Standing army, as a percent of full muster")]
    levy_percent: Annotated[Times, Field(title="A season's levies, likewise")]
    utmost_percent: Annotated[Times, Field(title="The most against a feared realm, likewise")]
    leagued_percent: Annotated[Times, Field(title="The most in a coalition, likewise")]
    wary_percent: Annotated[Times, Field(title="Percent of a feared realm's Field Power that it aims at")]
    lesser_percent: Annotated[Times, Field(title="The same if that realm has a greater rival next door")]
    roused_percent: Annotated[Times, Field(title="The same in war or a coalition")]
    resentment: Annotated[int, Field(ge=0, le=10, title="Relationship lost for each year of it")]


class Leagues(Row):
    least_size: Annotated[Times, Field(title="Least Size of an overmighty realm")]
    size_percent: Annotated[Times, Field(title="Its Size as a percent of the middling realm's")]
    marches_with: Annotated[Few, Field(title="Seasons left to a coalition when it gives warning")]


class Rising(Row):
    settling_chance: Annotated[Times, Field(title="Chance in 100 of settling")]
    small_chance: Annotated[Times, Field(title="The same with under three provinces")]
    size: Annotated[Few, Field(title="Size that fills the lowest rank")]
    size_a_rank: Annotated[Times, Field(title="More for each rank above")]
    spare_legitimacy: Annotated[Times, Field(title="Legitimacy to spare for a rise")]
    wilds_left: Annotated[Times, Field(title="Free provinces that rivals leave alone")]
    alone_seasons: Annotated[Few, Field(title="Seasons that a rebel province stands alone")]
    splits_from: Annotated[int, Field(ge=2, le=1000, title="Provinces of a rival that can split")]
    unawed_loyalty: Annotated[int, Field(ge=-10, le=0, title="A year's loyalty of a vassal that is not overawed")]


class Neighbourhood(Row):
    among_themselves: NonNegativeInt
    stir: NonNegativeInt
    plots_found: NonNegativeInt  # percent a season
    quarrels: Annotated[tuple[str, ...], Field(min_length=1)]
    kindnesses: Annotated[tuple[str, ...], Field(min_length=1)]


class RivalGrowth(Row):
    declines_to: int  # on a d20
    grows_from: int
    rises_from: int
    revolt_stability: int


class Fortunes(Row):
    settled_stability: int
    wastage: NonNegativeInt  # percent of Field Power
    fading: NonNegativeInt
    quiet_year: Fortune
    poor_year: Fortune
    war_year: Fortune
    decline: Fortune
    growth: Fortune
    victory: Fortune
    defeat: Fortune
    province_won: Fortune
    province_lost: Fortune
    exposed: Fortune


class Succession(Row):
    upheaval: Fortune
    youngest: NonNegativeInt
    age_dice: tuple[Few, Few]
    new_temperament: NonNegativeInt  # percent


class Climbers(Row):
    ranks: PositiveInt
    rank_seasons: PositiveInt
    provinces: PositiveInt
    province_seasons: PositiveInt
    relationship: int
    joins_from: int  # on a d6


class RivalRules(Fixed, mixin=True):
    temperaments: dict[str, Temperament]
    moves: dict[str, MoveRow]
    appeals: Annotated[dict[str, Appeal], Field(min_length=1)]
    rival_picking: Picking
    rival_roll: MoveRoll
    rival_means: RivalMeans
    arming: Arming
    leagues: Leagues
    rising: Rising
    neighbourhood: Neighbourhood
    rival_growth: RivalGrowth
    rival_fortunes: Fortunes
    rival_succession: Succession
    climbers: Climbers
