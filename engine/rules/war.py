"""The rules for armies, battles and dealings between realms."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field, NonNegativeInt, PositiveInt

from engine.rules.row import Fixed, Loyalty, Of, Percent, Row

Few = Annotated[int, Field(ge=1, le=100)]
Points = Annotated[int, Field(ge=0, le=100)]
Coin = Annotated[int, Field(ge=0, le=10_000)]


class Arm(StrEnum):
    """Each beats the next, and the last beats the first."""

    FOOT = "foot"
    HORSE = "horse"
    SHOT = "shot"

    @property
    def beats(self) -> "Arm":
        return _BEATS[self]

    @property
    def beaten_by(self) -> "Arm":
        return self.beats.beats


_BEATS = {Arm.FOOT: Arm.HORSE, Arm.HORSE: Arm.SHOT, Arm.SHOT: Arm.FOOT}


class Horde(Row):
    cost: PositiveInt
    strength: PositiveInt
    arm: Arm | None = None
    keywords: tuple[str, ...] = ()
    coastal: bool = False
    fallen: bool = False
    locked: bool = False  # until an effect unlocks one of its keywords


class Companies(Row):
    strength: NonNegativeInt
    upkeep: NonNegativeInt
    muster_months: NonNegativeInt
    most_armies: Few
    most_raised: Few
    longest_march: Few  # months, for one order


class Mercenaries(Row):
    upkeep: NonNegativeInt
    months: Few
    longest: Few
    most: NonNegativeInt


class Deployment(Row):
    least_cost: PositiveInt
    high_quality: Percent
    help_percent: Percent
    defence_weight: PositiveInt
    attack_weight: PositiveInt
    informed_percent: PositiveInt
    foreknowledge: int


class Arms(Row):
    bonus: Annotated[Points, Field(title="Bonus when all of a host beats all of the other")]
    ground_bonus: Annotated[Points, Field(title="Bonus when the ground favours all of a host")]
    grounds: Annotated[dict[str, Arm], Field(title="What each ground favours")]
    lead_percent: Annotated[Percent, Field(title="Percent of a marshal's or a rival's host in its leading arm")]
    ruse_chance: Annotated[Percent, Field(title="Chance in 100 of a rival's ruse")]


class Toll(Row):
    military_per_coin: Annotated[PositiveInt, Field(title="Military supplied by one coin")]
    hunger: Annotated[Points, Field(title="Penalty with no supplies")]
    weariness: Annotated[Points, Field(title="War weariness for each battle")]
    kept_percent: Annotated[Percent, Field(title="Percent of it that outlasts the year")]


class Fight(Row):
    skills: Annotated[tuple[str, ...], Field(min_length=1), Of("skills")]
    leaderless: int
    home_ground: Annotated[Points, Field(title="Bonus on its own side's land")]
    morale: PositiveInt
    rounds: Few
    edge_percent: PositiveInt
    edge_bonus: NonNegativeInt
    most_edge: NonNegativeInt
    loss_percent: Percent
    crushing_margin: PositiveInt


class BattleAftermath(Row):
    victory_enthusiasm: int
    defeat_enthusiasm: int
    collateral: NonNegativeInt
    collateral_per_prosperity: PositiveInt
    at_prosperity: PositiveInt  # of the owner; a poorer or a richer one loses in proportion
    rout_percent: Percent
    occupation_seasons: Few


class Veterans(Row):
    dos: PositiveInt
    chance: Percent
    most: NonNegativeInt


class Declaration(Row):
    unjust_legitimacy: int
    relationship: int
    claim_seasons: Few
    ally_comes_from: int  # on a d6, plus the relationship
    stayed_home: int


class Peace(Row):
    defeats: PositiveInt
    seasons: Few
    asks_again: Few
    quiet_seasons: Few
    longest: Few
    truce_seasons: Few
    relationship: int


class Pacts(Row):
    broken_legitimacy: int
    broken_relationship: int
    overawed_at: PositiveInt  # times a rival's Field Power


class Vassals(Row):
    loyalty: Loyalty
    beaten_loyalty: Loyalty
    breaks_at: int
    liege_victory: int
    liege_defeat: int
    submits_with: NonNegativeInt  # provinces, at most


class Coalitions(Row):
    seasons: Few
    joint_bonus: int


class Envoys(Row):
    relationship: int
    gift_percent: PositiveInt  # of a rival's income
    grain_per_coin: PositiveInt
    letters: Few
    letter_seasons: Few  # before an unread one is put away


class TreatyMaking(Row):
    most_terms: Annotated[int, Field(ge=1, le=25)]
    most_drafts: Annotated[int, Field(ge=1, le=25)]
    most_kept: Annotated[int, Field(ge=1, le=25, title="Treaties on record for one realm")]
    longest_wording: Annotated[int, Field(ge=1, le=2000)]
    longest_tribute: Annotated[Few, Field(title="Longest tribute, in seasons")]
    waits: Annotated[Few, Field(title="Seasons that it waits for an answer")]
    kept_seasons: Annotated[Few, Field(title="Fewest seasons on record")]


class Haggling(Row):
    hearings: Annotated[Few, Field(title="Treaties heard from one realm in a season")]
    most_bought: Annotated[Points, Field(title="Points against a pact that can be bought")]
    goodwill: Annotated[Points, Field(title="Most points of goodwill")]
    design: Annotated[Points, Field(title="Points against, for a hostile design")]
    remembers: Annotated[Few, Field(title="Seasons for which a deed counts")]
    near: Annotated[Few, Field(title="Points, or one part in so many, within which it counters")]
    purse: Annotated[tuple[Points, Points, Points], Field(title="Seasons of income that it spends: Poor, Steady, Rich")]
    buys_percent: Annotated[Percent, Field(title="Percent of their worth that it pays for goods")]
    sells_percent: Annotated[int, Field(ge=100, le=1000, title="Percent that it asks")]
    covets_percent: Annotated[int, Field(ge=0, le=1000, title="Percent that it pays for land in its design")]
    land_leanings: Annotated[dict[str, Annotated[int, Field(ge=-100, le=1000)]], Of("temperaments")] = {}
    land_coin: Annotated[Coin, Field(title="Coin for each half of Size")]
    holding_coin: Annotated[Coin, Field(title="Coin for each holding")]
    developed_coin: Annotated[Coin, Field(title="Coin for a developed province")]
    land_kept: Annotated[Few, Field(title="Provinces that it keeps")]
    land_seasons: Annotated[Few, Field(title="Seasons between sales to one realm")]
    trusted_seasons: Annotated[Few, Field(title="Seasons of tribute that it counts")]


class Gives(StrEnum):
    """The closed vocabulary of what a deal does."""

    PROMISE = "promise"
    MARRIAGE = "marriage"
    ROUTE = "route"
    SUPPLY = "supply"
    PROTECTION = "protection"
    LOAN = "loan"
    COIN = "coin"
    GRAIN = "grain"
    LAND = "land"
    PEACE = "peace"
    TRIBUTE = "tribute"


class Interest(StrEnum):
    """What a rival may weigh in an offer."""

    OUTMATCHED = "outmatched"
    OVERAWED = "overawed"
    DISTANT = "distant"
    LEAGUED = "leagued"
    CLAIM = "claim"
    COMMON_ENEMY = "common-enemy"
    ENTANGLED = "entangled"
    OTHER_FAITH = "other-faith"
    RICH = "rich"
    POOR = "poor"
    WEARY = "weary"
    WINNING = "winning"
    LAND_OFFERED = "land-offered"
    LAND_DEMANDED = "land-demanded"
    PAID = "paid"


class Deal(Row):
    gives: Gives
    phrase: str  # it completes "Varn offered Aldmark …"
    reverses: Annotated[str | None, Of("deals")] = None  # it asks the other side for that deal
    formal: bool = False  # proposing it takes Authority
    seasons: Few | None = None
    most: Few | None = None  # that one realm may hold at once
    defends: bool = False
    attacks: bool = False
    coin: NonNegativeInt = 0
    grain: NonNegativeInt = 0
    percent: Percent = 0
    relationship: int = 0
    appeal: int = 0
    feeling_percent: Percent = 100
    leanings: Annotated[dict[str, int], Of("temperaments")] = {}
    interests: dict[Interest, int] = {}

    @property
    def is_pact(self) -> bool:
        return self.binds or self.gives in (Gives.ROUTE, Gives.SUPPLY, Gives.TRIBUTE)

    @property
    def binds(self) -> bool:
        """Whether it is a promise of peace, and not only a matter of trade."""
        return self.gives in (Gives.PROMISE, Gives.MARRIAGE, Gives.PROTECTION)

    @property
    def is_mutual(self) -> bool:
        return self.gives in (Gives.PROMISE, Gives.MARRIAGE, Gives.ROUTE, Gives.PEACE)

    @property
    def in_treaties(self) -> bool:
        """Coin one way and tribute the other does the work of a loan."""
        return not self.reverses and self.gives is not Gives.LOAN

    @property
    def can_be_hidden(self) -> bool:
        return self.gives in (Gives.PROMISE, Gives.COIN, Gives.GRAIN, Gives.TRIBUTE)

    @property
    def takes_amount(self) -> bool:
        return self.gives in (Gives.COIN, Gives.GRAIN, Gives.TRIBUTE, Gives.PEACE)

    @property
    def takes_province(self) -> bool:
        return self.gives in (Gives.LAND, Gives.PEACE)


class WarRules(Fixed, mixin=True):
    hordes: dict[str, Horde]
    companies: Companies
    mercenaries: Mercenaries
    deployment: Deployment
    arms: Arms
    toll: Toll
    fight: Fight
    aftermath: BattleAftermath
    veterans: Veterans
    declaration: Declaration
    peace: Peace
    pacts: Pacts
    vassals: Vassals
    coalitions: Coalitions
    envoys: Envoys
    deals: dict[str, Deal]
    treaty_making: TreatyMaking
    haggling: Haggling
