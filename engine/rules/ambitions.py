"""The rules for Renown, great deeds and ambitions."""

from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from engine.rules.conditions import Conditional, MeasureName, When
from engine.rules.outcomes import Line
from engine.rules.row import Fixed, Of, Percent, Row

LONGEST_TERM = 100  # seasons
Term = Annotated[int, Field(ge=1, le=LONGEST_TERM)]
Phrase = Annotated[str, Field(min_length=1, max_length=200)]


class Sphere(Row):
    """A walk of life in which Renown is won."""

    known_for: Line  # it completes "known for …"
    monument: Annotated[str, Field(min_length=1, max_length=60)] = "a monument"  # what recalls a feat in it


class Exploit(StrEnum):
    """What a realm is seen to do in a tick. Each is counted, and is the name of a measure."""

    VICTORIES = "victories"
    UPSETS = "upsets"
    DEFENCES = "defences"
    SIEGES = "sieges"
    CONQUESTS = "conquests"
    SETTLEMENTS = "settlements"
    ASSIMILATIONS = "assimilations"
    CONVERSIONS = "conversions"
    GREAT_WORKS = "great-works"
    UPGRADES = "upgrades"
    DISCOVERIES = "discoveries"
    PROMOTIONS = "promotions"
    FESTIVALS = "festivals"
    ADVENTURES = "adventures"
    TOURNAMENTS = "tournaments"
    WATCHES = "watches"
    SPYINGS = "spyings"
    SABOTAGES = "sabotages"
    RUMOURS = "rumours"
    SUBSIDIES = "subsidies"
    UNMASKINGS = "unmaskings"


class GreatDeed(Row):
    """It is honoured for an exploit or, with none, the first time that its conditions hold."""

    sphere: Annotated[str, Of("spheres")]
    renown: NonNegativeInt
    done: Phrase  # it completes "Aldmark …", and may name the exploit's $what and $other
    exploit: Exploit | None = None
    when: When = {}

    @model_validator(mode="after")
    def _has_an_occasion(self) -> Self:
        if not (self.exploit or self.when):
            raise ValueError("give an exploit, or say when it is earned")
        return self


class Goal(Fixed):
    """A measure that must reach a number, or move by one from where it stood."""

    measure: MeasureName
    reach: int | None = None
    by: int = 0  # below 0 for a fall
    percent: NonNegativeInt = 0  # of the measure itself, or of the one named in `of`, if that is more than `by`
    of: MeasureName = ""
    most: int | None = None  # it is not offered if the goal would lie beyond this
    also: When = {}  # it is reached only while these hold
    hold: Term = 1  # seasonal turns running
    label: Annotated[str, Field(max_length=60)] = ""  # for the card, in place of the measure's own words

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if (self.reach is None) == (self.by == 0):
            raise ValueError("give either reach or by")
        return self


class Means(Fixed):
    """An order that leads toward a goal. With no name or target, any will do."""

    order: str  # its kind
    name: str = ""  # or $work
    target: str = ""  # or $province or $other
    amount: PositiveInt | None = None
    when: When = {}


class AmbitionRow(Conditional):
    """Its `about` tells the player how it is done. With no goal, it is met by lasting out its term."""

    sphere: Annotated[str, Of("spheres")]
    aim: Phrase  # it completes "Aldmark means to …"; $number is how far the goal's measure must move
    done: Phrase  # it completes "Aldmark …"
    why: Line = ""  # for the realm's own eyes; $wrong is the gravest that the other realm has done it
    story: Annotated[str, Field(min_length=1, max_length=80)] = "The Oath of $ruler"
    renown: PositiveInt
    seasons: Term
    goal: Goal | None = None
    keeps: When = {}  # it fails as soon as these do
    means: Annotated[tuple[Means, ...], Field(title="Ways")] = ()
    module: Literal["estates", "houses"] | None = None
    hostile: bool = False  # toward the other realm
    covert: bool = False  # it cannot be sworn
    hardest: NonNegativeInt | None = None  # the last tier at which it grows harder, and worth more
    weight: Annotated[int, Field(ge=1, le=1000)] = 4  # in the draw; more for a kind that seldom fits

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        if not (self.goal or self.keeps):
            raise ValueError("give a goal, or what it keeps")
        return self


class Aspiring(Row):
    most: Annotated[int, Field(ge=0, le=5, title="Held at once")]
    offers: Annotated[int, Field(ge=1, le=5)]
    offers_last: Term
    row_rests: Annotated[NonNegativeInt, Field(title="Seasons before a kind that was met comes again")]
    player_rests: Annotated[NonNegativeInt, Field(title="Seasons before a beaten player's realm is named again")]
    giving_up_rests: Annotated[NonNegativeInt, Field(title="Seasons without offers after giving one up")]
    met_per_tier: PositiveInt
    tiers: NonNegativeInt
    harder_percent: Percent
    shorter_percent: Percent
    underdog_renown: Annotated[NonNegativeInt, Field(title="Most Renown added for a larger foe")]


class Oaths(Row):
    gain_percent: Percent
    loss_percent: Percent
    relationship: int


class Honouring(Row):
    rests: Annotated[NonNegativeInt, Field(title="Seasons between two of a kind")]
    first_renown: Annotated[NonNegativeInt, Field(title="More for the first realm to do a kind")]


class Valuation(Row):
    """What the GM may make of an ambition that a player wrote."""

    renown: PositiveInt
    seasons: Term


class AmbitionRules(Fixed, mixin=True):
    spheres: Annotated[dict[str, Sphere], Field(title="Spheres of Renown")]
    honouring: Honouring
    great_deeds: dict[str, GreatDeed]
    aspiring: Aspiring
    oaths: Oaths
    valuations: Annotated[dict[str, Valuation], Field(title="Written ambitions", min_length=1, max_length=4)]
    ambitions: dict[str, AmbitionRow]
