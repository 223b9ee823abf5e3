"""The rules for what officers do in a Chapter."""

from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from engine.rules.effects import Amount, Effect, EffectRow
from engine.rules.outcomes import Seasons
from engine.rules.row import Fixed, Of, Percent, Row

Rating = Literal["prosperity", "enthusiasm"]
Trait = Literal["culture", "religion"]


class ProjectEffect(StrEnum):
    """What a Project does."""

    GAIN = "gain"  # an Advantage
    RAISE = "raise"  # a rating
    SWAY = "sway"  # a province's culture or religion
    WATCH = "watch"
    SPY = "spy"
    HARM = "harm"  # another realm's rating
    INCITE = "incite"


class Penalty(Fixed):
    each: Amount
    per: Literal["aide", "province", Trait]  # a trait counts the provinces that have another
    worst: Amount | None = None


class ProjectAftermath(Fixed):
    """Effects that follow any attempt, at once. Those of a Project with a foreign target hold against it alone."""

    name: str
    effects: tuple[Effect, ...]
    chapters: Annotated[int, Field(ge=0, le=400)] = 0  # how many they outlast this one by


class Project(Row):
    """Projects are carried out in the order of their rows."""

    group: Literal["internal", "subterfuge"]
    skills: Annotated[tuple[str, ...], Of("skills")]
    does: ProjectEffect
    rating: Rating | None = None
    trait: Trait | None = None
    advantages: Annotated[dict[str, PositiveInt], Of("advantages")] = {}  # the DoS for each; only the best is won
    amount: Annotated[NonNegativeInt, Field(title="A success gives")] = 0
    more: Annotated[NonNegativeInt, Field(title="Each step adds")] = 0
    per_dos: Annotated[PositiveInt | None, Field(title="DoS in a step")] = None
    dos_per_size: NonNegativeInt = 0
    penalty: Penalty | None = None
    aftermath: ProjectAftermath | None = None

    @model_validator(mode="after")
    def _complete(self) -> Self:
        needed = {
            ProjectEffect.GAIN: "advantages",
            ProjectEffect.RAISE: "rating",
            ProjectEffect.HARM: "rating",
            ProjectEffect.SWAY: "trait",
        }.get(self.does)
        if needed and not getattr(self, needed):
            raise ValueError(f"a Project that does {self.does} needs `{needed}`")
        if self.trait and self.does in (ProjectEffect.SPY, ProjectEffect.HARM, ProjectEffect.INCITE):
            raise ValueError(f"a Project that does {self.does} is aimed at another realm, and so takes no `trait`")
        if not self.skills:
            raise ValueError("a Project needs at least one skill")
        return self

    def yields(self, dos: int) -> int:
        return self.amount + (self.more * (dos // self.per_dos) if self.per_dos else 0)


class Plots(Row):
    names_source: Annotated[PositiveInt, Field(title="DoS that name the source")]
    rival_band: Annotated[PositiveInt, Field(title="Points that cost a rival a step")]
    relationship: Amount
    seasons_kept: PositiveInt


class PoorerRealms(Row):
    rival_prosperity: tuple[NonNegativeInt, NonNegativeInt, NonNegativeInt]  # Poor, Steady, Rich
    yearly_growth: NonNegativeInt
    most_growth: NonNegativeInt


class Advantage(EffectRow):
    """Its effects hold from when it is played until the next Chapter starts."""

    does: Literal["employ", "promote", "reveal"] | None = None
    phases: tuple[Literal["event", "proposition", "free-time"], ...] = ()  # its effects count in one of these alone
    most: PositiveInt | None = None  # how many count at once


class Acquisitions(Row):
    permanent_wealth: NonNegativeInt
    wealth_each: PositiveInt


class Pursuit(StrEnum):
    """What a Free Time action does."""

    ASSIST = "assist"
    CORE = "core"
    CRAFT = "craft"
    CARE = "care"
    REST = "rest"
    SKILL = "skill"
    SUPPRESS = "suppress"
    COACH = "coach"


class Pastime(Row):
    """A Free Time action."""

    does: Pursuit
    skills: Annotated[tuple[str, ...], Of("skills")] = ()
    needs_training: bool = False
    assistant_skills: Annotated[tuple[str, ...], Of("skills")] = ()  # an assistant needs one of them
    modifier: Amount = 0


class Training(Row):
    passed: NonNegativeInt
    failed: NonNegativeInt
    aptitude: Amount
    most_gains: NonNegativeInt
    skill_points: tuple[PositiveInt, PositiveInt, PositiveInt, PositiveInt]  # for Known, +10, +20 and +30
    coaching_points: PositiveInt
    coaching_earns: Annotated[str, Of("advantages")]
    value_per_dos: PositiveInt


class PropositionRow(Row):
    """A Proposition that the game can offer. `about` is the offer, and `told` what the chronicle says of success."""

    skills: Annotated[tuple[str, ...], Of("skills")] = ()
    characteristics: Annotated[tuple[str, ...], Of("characteristics")] = ()
    dos: PositiveInt
    advantages: Annotated[dict[str, PositiveInt], Of("advantages")] = {}
    xp: NonNegativeInt = 0
    risk: Percent = 0
    told: str = ""

    @model_validator(mode="after")
    def _testable(self) -> Self:
        if not self.skills and not self.characteristics:
            raise ValueError("a Proposition needs at least one skill or characteristic")
        return self


class Offers(Row):
    seasons: Seasons
    twists: Annotated[tuple[Amount, ...], Field(min_length=1)]
    intel: Annotated[Amount, Field(title="Bonus from Secret Intel")]
    lethal: Annotated[Percent, Field(title="Percent of injuries that are Lethal")]
    most: Annotated[PositiveInt, Field(title="Most on offer at once")]
    usual_dos: PositiveInt  # for a job that the GM writes


class Agitation(Row):
    below: Annotated[NonNegativeInt, Field(title="Under Enthusiasm")]
    chance: Percent
    thread: Annotated[str, Of("threads")]


class CourtRules(Fixed, mixin=True):
    projects: dict[str, Project]
    plots: Plots
    poorer_realms: PoorerRealms
    advantages: dict[str, Advantage]
    acquisitions: Acquisitions
    free_time: dict[str, Pastime]
    training: Training
    propositions: dict[str, PropositionRow]
    offers: Offers
    agitation: Agitation
