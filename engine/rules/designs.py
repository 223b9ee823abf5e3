"""Rivals' rulers, what they set out to do, and what a realm can do about them."""

from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from engine.rules.conditions import Conditional
from engine.rules.dealings import Did
from engine.rules.effects import Amount
from engine.rules.outcomes import Line, Outcome, Seasons, Stakes, Wordings
from engine.rules.rivals import Fortune
from engine.rules.row import Fixed, Of, Percent, Row

Skills = Annotated[tuple[str, ...], Field(min_length=1), Of("skills")]
Share = Annotated[int, Field(ge=0, le=1000)]  # of a realm's last Collect, in percent


class Voice(Fixed):
    """How a ruler writes. `$memory` is what passed between the two, with its year."""

    greets: Wordings
    resents: Wordings  # what the reader did to it
    thanks: Wordings
    reminds: Wordings  # what it did to the reader
    presses: Wordings  # to end a demand
    entreats: Wordings  # to end a request
    pleased: Wordings
    crossed: Wordings


class Character(Row):
    pace: Annotated[int, Field(ge=-4, le=4, title="Seasons added to a design")] = 0
    chance: Annotated[Amount, Field(title="Added to a design's chance")] = 0
    price: Annotated[Share, Field(title="Price of buying it off, in percent")] = 100
    venal: Annotated[Amount, Field(title="Added to the test to buy it off")] = 0
    guarded: Annotated[Amount, Field(title="Taken from the test to foil it")] = 0
    remembers: Annotated[NonNegativeInt, Field(title="Weight of a design that comes of a memory")] = 3
    inherits: Annotated[Percent, Field(title="Chance to carry on an inherited design")] = 50
    told: Voice


class Manner(StrEnum):
    HOSTILE = "hostile"
    FRIENDLY = "friendly"
    SECRET = "secret"


class Stroke(StrEnum):
    """What a design can do beyond an outcome."""

    WAR = "war"
    HOLY_WAR = "holy-war"
    CLAIM = "claim"
    COALITION = "coalition"
    SEIZE = "seize"
    BUY = "buy"
    SETTLE = "settle"
    CONVERT = "convert"
    TOLL = "toll"
    PACT = "pact"
    BREAK_AWAY = "break-away"
    BUILD = "build"
    RISE = "rise"
    ESTRANGE = "estrange"
    RECONCILE = "reconcile"
    POACH = "poach"


class Upshot(Fixed):
    """One way for a design to come off."""

    told: Wordings = ""
    told_wrong: Line = ""  # what its target will remember: "the burning of $province"
    does: Stroke | None = None
    deal: Annotated[str | None, Of("deals")] = None
    holding: Annotated[str | None, Of("holdings")] = None
    outcome: Outcome = Outcome()  # for the realm that it is aimed at
    on_rival: Annotated[Fortune, Field(title="Aimed at a rival instead")] = {}
    gains: Fortune = {}

    @model_validator(mode="after")
    def _names_its_means(self) -> Self:
        if self.does is Stroke.PACT and not self.deal:
            raise ValueError("A pact needs a deal, such as alliance")
        if self.does is Stroke.BUILD and not self.holding:
            raise ValueError("Building needs a holding, such as walls")
        return self


class Consent(Upshot):
    """The answer that gives a ruler what it asks."""

    label: Line
    cost: Share = 0


class Foil(Fixed):
    label: Line
    skills: Skills
    told: Wordings


class DesignWords(Fixed):
    title: Line  # of its storyline
    aim: Line  # completes "Varn means to …"
    because: Wordings  # the reason, where no memory gives one; its conditions must make it true
    stake: Line
    signs: Annotated[tuple[Line, ...], Field(min_length=1, max_length=4)]
    request: Line  # completes "Varn asked Aldmark for …" or, in a secret design, "Varn offers …"
    letter: Line
    threat: Line = "$rival will try to have its way regardless"  # completes "If Aldmark says no, …"
    headline: Line = "$realm gives $rival its way"  # if it is granted
    outcome: Line = "$realm gave $rival its way."  # the same, for the year's summary
    failure: Wordings
    plot: Line = "the plot"  # of a secret design; completes "Varn was behind …"


_NEEDS_A_PROVINCE = (Stroke.SEIZE, Stroke.BUY, Stroke.SETTLE, Stroke.CONVERT, Stroke.BUILD)


class DesignRow(Conditional):
    """Its conditions are the rival's, and `other` is whom it is aimed at."""

    temperaments: Annotated[tuple[str, ...], Of("temperaments")] = ()  # any, if there are none
    manner: Manner = Manner.HOSTILE
    motive: Literal["wrong", "kindness", "lost-land"] | None = None  # what it must remember of the other
    stronger: Annotated[bool | None, Field(title="Has more Field Power")] = None
    third: Annotated[Literal["feared", "their-friend", "their-foe"] | None, Field(title="Third party")] = None
    weight: PositiveInt = 2
    seasons: Annotated[int, Field(ge=4, le=12)] = 8
    chance: Percent = 60
    granted: Consent
    deed: Upshot
    foil: Foil
    told: DesignWords

    @model_validator(mode="after")
    def _casts_what_it_needs(self) -> Self:
        for does in (self.granted.does, self.deed.does):
            if does in _NEEDS_A_PROVINCE and self.cast.province is None:
                raise ValueError(f"To {does}, a design must cast a province")
            if does in (Stroke.ESTRANGE, Stroke.RECONCILE) and not self.third:
                raise ValueError(f"To {does}, a design needs a third party")
        if self.cast.officer is not None or self.cast.work is not None:
            raise ValueError("A rival has no officers or Constructions to cast")
        if self.manner is Manner.SECRET and self.deed.does not in (None, Stroke.ESTRANGE, Stroke.POACH):
            raise ValueError(f"Nobody can {self.deed.does} in secret")
        return self


class Designing(Row):
    notice: Annotated[int, Field(ge=2, le=4, title="Seasons from the approach to the deed")]
    patience: Annotated[NonNegativeInt, Field(title="Seasons that a step may be put off")]
    most_on_one: PositiveInt
    players_weight: PositiveInt
    spared: Annotated[Seasons, Field(title="Seasons that a realm is spared after it gives way or pays")]
    amity: Annotated[Seasons, Field(title="Seasons without open hostility after two have made it up")]
    stray_harms: Annotated[PositiveInt, Field(title="Wrongs after which open harm needs a design or a war")]
    stray_seasons: Annotated[Seasons, Field(title="Seasons for which those are counted")]
    lies_low: Annotated[Seasons, Field(title="Seasons without a plot after one is uncovered")]
    lure: Annotated[Amount, Field(title="Added to a secret design's chance if its lure is taken")]
    toll: Percent
    toll_seasons: Seasons
    feeling: Annotated[NonNegativeInt, Field(title="Relationship that is mended or spoilt")]


class Meddling(Row):
    help_cost: Share
    help_chance: Amount
    help_reward: Share
    help_relationship: Amount
    buy_cost: Share
    buy_skills: Skills
    foil_cost: Share
    foil_blind: Amount
    foil_declared: Amount
    foil_spied: Amount
    foil_won: Outcome
    foil_lost: Outcome
    forewarned: Annotated[Amount, Field(title="Added to its chance by a failed foil")]


class Remedy(Stakes):
    label: Line
    hint: Line = ""
    cost: Share = 0
    on_rival: Fortune = {}  # for the wrongdoer, unless a test is failed


class Grievance(Row):
    """What a realm's council proposes when it has been wronged twice."""

    over: tuple[Did, ...] = ()  # any wrong, if there are none
    told_title: Line
    told: Line
    remedy: Remedy


class Aggrieved(Row):
    wrongs: PositiveInt
    seasons: Annotated[Seasons, Field(title="Seasons before the same quarrel is raised again")]
    amends: Remedy
    proclaim: Remedy
    bear: Remedy


class DesignRules(Fixed, mixin=True):
    characters: Annotated[dict[str, Character], Field(min_length=1, title="Rulers' characters")]
    designs: dict[str, DesignRow]
    designing: Designing
    meddling: Meddling
    grievances: dict[str, Grievance]
    aggrieved: Aggrieved
