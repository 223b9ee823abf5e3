"""The rules for events, factions, domain matters and the dynasty."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from engine.rules.conditions import ANY, Bound, Cast, Conditional, role_of
from engine.rules.effects import Amount, EffectRow
from engine.rules.outcomes import Line, Outcome, RealmFigure, Stakes, Wordings
from engine.rules.row import Caching, Fixed, Of, Row

EVENT_DIE = 20

Key = Annotated[str, Field(pattern=r"^[a-z0-9-]{1,24}$")]  # it rides in a button

# Measures that do not make a row `special`, and those that do so only when they must be false.
_ORDINARY = {
    *("provinces", "rank", "years", "season", "aides", "companies", "post", "holdings"),
    *("capital", "coastal", "upland", "wooded", "marshy"),
}
_USUALLY_SO = {"our-faith", "our-culture", "same-faith"}
_FEELINGS: dict[str, dict[str, Bound]] = {
    "any": {},
    "hostile": {"relationship": "< 0"},
    "friendly": {"relationship": ">= 0"},
}


def _is_special(name: str, bound: Bound) -> bool:
    measure = role_of(name)[1].partition(":")[0]
    if measure in _USUALLY_SO:
        return bound is False
    return measure not in _ORDINARY and bound not in (False, ANY)


class Answer(Stakes, Caching):
    label: Annotated[str, Field(min_length=1, max_length=80)]
    hint: Line = ""
    price: dict[RealmFigure, NonNegativeInt] = {}
    cost: NonNegativeInt = 0  # coin, as a percentage of the last Collect

    @cached_property
    def stakes(self) -> Stakes:
        return Stakes.from_data(self)


class Setting(Conditional, Caching):
    """Something that needs a place and perhaps a cast. It cannot happen to a realm that lacks them."""

    told: Wordings
    place: Literal["any", "capital", "country", "border", "restless"] = "any"  # preferred, not required
    officer: bool = False  # concerns an Aide
    other: Literal["any", "hostile", "friendly"] | None = None  # concerns a neighbouring rival

    @cached_property
    def wanted(self) -> Cast:
        """Its whole cast: always a province, and whomever `officer` and `other` ask for."""
        cast = self.cast
        other = {"enemy": False} | _FEELINGS[self.other] | (cast.other or {}) if self.other else cast.other
        officer = cast.officer or {} if self.officer else cast.officer
        return cast.altered(province=cast.province or {}, other=other, officer=officer)

    @cached_property
    def special(self) -> bool:
        """Whether it asks for a situation, rather than only for a size, a landscape or the lack of something."""
        cast = self.cast
        asked = (self.when, cast.other, cast.province, cast.officer)
        named = (name for bounds in asked for name, bound in (bounds or {}).items() if _is_special(name, bound))
        return cast.work is not None or any(named)


class Happening(Setting):
    """Its outcome happens at once. With answers, it then puts a decision."""

    outcome: Outcome = Outcome()
    joins: Annotated[str | None, Of("posts")] = None  # the scene's person becomes an Aide, if there is room
    leaves: bool = False  # the scene's Aide quits the realm's service
    question: Line = ""
    answers: Annotated[dict[Key, Answer], Field(max_length=5)] = {}
    default: str = ""

    @model_validator(mode="after")
    def _default_is_free(self) -> Self:
        default = self.answers.get(self.default)
        if self.answers and (default is None or default.price or default.cost):
            raise ValueError("default must name one of the answers, and one that costs nothing")
        return self


class SequelRow(Happening):
    """It happens in the scene of the answer that brought it, which must still meet its conditions."""

    otherwise: Annotated[str | None, Of("sequels")] = None  # happens instead, if this cannot


class EventRow(Happening):
    """A row of a d20 table. Where several share a roll, the dice pick among them."""

    roll: Annotated[int, Field(ge=1, le=EVENT_DIE)]


class Faction(EffectRow):
    """Its effects are the boon that it gives while it is loyal."""

    boon_at: int = 3
    thread_at: int = -4
    appeased_at: int = -2  # its thread closes
    thread: Annotated[str | None, Of("threads")] = None


class Demand(Setting):
    faction: Annotated[str, Of("factions")]
    cost: NonNegativeInt = 25  # coin, as a percentage of the last Collect
    granted: Outcome = Outcome()
    told_granted: Wordings = ""
    refused: Outcome = Outcome()
    told_refused: Wordings = ""


class Demanding(Row):
    granted: Amount  # loyalty
    refused: Amount
    lavish: Amount
    lavish_times: PositiveInt  # the cost
    decay: NonNegativeInt


class Matter(Setting):
    well: Outcome
    told_well: Wordings = ""
    badly: Outcome
    told_badly: Wordings = ""


class Delegating(Row):
    goes_well: Annotated[int, Field(ge=1, le=EVENT_DIE)]
    provinces: PositiveInt  # to a domain


class Aging(Row):
    over: NonNegativeInt
    target: int
    years_a_point: PositiveInt
    rulers_over: NonNegativeInt


class Mortality(Row):
    fatal_miss: PositiveInt
    heir_legitimacy: int
    no_heir_legitimacy: int
    no_heir_thread: Annotated[str, Of("threads")]


class Service(Row):
    leaves_at: int


class Births(Row):
    conceives_on: Annotated[int, Field(ge=1, le=6)]
    months: PositiveInt


class Dynasty(Row):
    of_age: PositiveInt
    post: Annotated[str, Of("posts")]  # the officer that a grown child becomes
    youngest_spouse: PositiveInt
    wedding_cost: NonNegativeInt  # coin, as a percentage of the last Collect
    wedding_loyalty: int


class Dragons(Row):
    grown_at: NonNegativeInt
    field_power: NonNegativeInt
    clutch_every: PositiveInt
    clutch_on: Annotated[int, Field(ge=1, le=6)]
    most_eggs: PositiveInt


class StoryRules(Fixed, mixin=True):
    events: Annotated[dict[str, EventRow], Field(title="Realm events")]
    troubles: Annotated[dict[str, EventRow], Field(title="Troubled-settlement events")]
    sequels: Annotated[dict[str, SequelRow], Field(title="Later events")]
    factions: dict[str, Faction]
    demanding: Demanding
    demands: dict[str, Demand]
    delegating: Delegating
    matters: Annotated[dict[str, Matter], Field(title="Domain matters")]
    service: Service
    aging: Aging
    mortality: Mortality
    births: Births
    dynasty: Dynasty
    dragons: Dragons
