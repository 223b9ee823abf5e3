"""What comes upon every realm at once."""

from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.base.calendar import Season
from engine.rules.conditions import Conditional, When
from engine.rules.outcomes import Line, Outcome, Seasons, Wordings
from engine.rules.rivals import Fortune
from engine.rules.row import Fixed, Of, Percent, Row

Small = Annotated[int, Field(ge=0, le=20)]
Share = Annotated[int, Field(ge=0, le=1000)]  # a percentage that may pass the whole


class Course(StrEnum):
    """How a crisis is played."""

    MARCH = "march"
    SPREAD = "spread"
    ACCORD = "accord"
    CONTEST = "contest"
    STORE = "store"


class Stance(StrEnum):
    GIVE = "give"
    SHIRK = "shirk"
    PROFIT = "profit"


class Response(Fixed):
    """One thing that a realm or a rival may do in a season of a crisis."""

    label: Annotated[str, Field(min_length=1, max_length=60)]
    did: Line  # it completes "Aldmark and Varn …"
    hint: Line = ""
    stance: Stance
    shares: Annotated[int, Field(ge=-5, le=5)] = 0
    coin: Share = 0  # its price, as a percentage of the last Collect
    grain: Share = 0  # likewise, in grain
    shields: bool = False  # it keeps the harm from whoever does it, and adds nothing to the common effort
    crosses: bool = False  # in an accord, to the other side
    backs: Literal[1, 2] | None = None  # in a contest, this side
    when: When = {}
    outcome: Outcome = Outcome()
    on_rival: Fortune = {}


class Lot(Fixed):
    """What befalls a realm, or a rival in its place."""

    told: Wordings = ""
    headline: Line = ""
    outcome: Outcome = Outcome()
    on_rival: Fortune = {}


class Round(Fixed):
    text: Line
    need: Share = 80  # shares, for each hundred who take part


class CrisisKind(Conditional):
    """Its words may use $crisis, $province, $person, $first and $second (the two sides) and $stricken."""

    course: Course
    drawn: bool = True  # or only the GM starts it
    strikes_in: Season | None = None
    sides: tuple[Line, Line] | None = None  # by default, two people are named
    stake: Line = ""
    advice: Line = ""  # how to prepare
    deed: Line  # it completes "Aldmark …", for the standings
    omens: Annotated[tuple[Line, ...], Field(min_length=1)]
    onset: Lot
    rounds: Annotated[tuple[Round, ...], Field(min_length=1, max_length=12)]
    responses: Annotated[dict[str, Response], Field(max_length=8)]
    held: Lot = Lot()  # a season that went well, for its words
    struck: Lot = Lot()  # one that did not, and what befalls the stricken
    prize: Lot = Lot()  # in an accord or a contest, for those whose side prevails
    met: Lot
    lost: Lot

    @model_validator(mode="after")
    def _can_be_answered(self) -> Self:
        if not any(one.stance is Stance.GIVE for one in self.responses.values()) or not self.default:
            raise ValueError("A crisis needs a response that gives, and one that shirks with no price and no `when`")
        return self

    @property
    def default(self) -> str:
        shirking = ((key, one) for key, one in self.responses.items() if one.stance is Stance.SHIRK)
        return next((key for key, one in shirking if not (one.coin or one.grain or one.when)), "")


class Foreboding(Row):
    first_after: Seasons  # before a game's first omens
    rests: Seasons  # from the end of one crisis to the omens of the next
    spread: Annotated[int, Field(ge=0, le=400)]  # the dice add up to so many seasons to either
    omens: Seasons
    mildest: Annotated[int, Field(ge=10, le=500)]  # percent
    harshest: Annotated[int, Field(ge=10, le=500)]
    fewest_rivals: Small
    most_rivals: Small


class Answering(Row):
    generosity: Annotated[dict[str, Percent], Of("temperaments")]
    greed: Annotated[dict[str, Percent], Of("temperaments")]
    usual_generosity: Percent
    stricken: Percent
    example: Percent
    catching: Percent
    shares_to_win_one: Annotated[int, Field(ge=1, le=20)]


class Remembering(Row):
    sphere: Annotated[str, Of("spheres")]
    share_renown: Small
    foremost_renown: Small
    profit_renown: Small
    gratitude: Small
    coldness: Small
    anger: Small


class CrisisRules(Fixed, mixin=True):
    foreboding: Foreboding
    answering_crises: Answering
    remembering_crises: Remembering
    crises: dict[str, CrisisKind] = {}
