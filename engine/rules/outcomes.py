"""The closed vocabulary of things that happen once: what an event, an option or a thread does."""

from typing import Annotated, Literal

from pydantic import Field

from engine.base.names import NAME_LIMIT, TEXT_LIMIT
from engine.rules.effects import Amount, Effect
from engine.rules.row import Fixed, Of, Row

RealmFigure = Literal["coin", "grain", "prosperity", "enthusiasm", "legitimacy"]
ProvinceFigure = Literal["unrest", "commoners", "burghers"]
OfficerFigure = Literal["loyalty", "injury", "xp"]
Seasons = Annotated[int, Field(ge=1, le=400)]
Line = Annotated[str, Field(max_length=TEXT_LIMIT)]
Wordings = Line | tuple[Line, ...]  # one way to say it, or several to take turns; see `engine.core.narration`


class Lasting(Fixed):
    """Effects that hold until so many more Chapters have ended."""

    name: str
    seasons: Seasons = 1
    effects: tuple[Effect, ...]


class Later(Fixed):
    """An event that follows after so many seasons, in the same scene."""

    sequel: Annotated[str, Of("sequels")]
    seasons: Seasons = 1
    spread: Annotated[int, Field(ge=0, le=400)] = 0  # the dice add up to so many seasons more
    story: Annotated[str, Field(max_length=NAME_LIMIT)] = ""  # the name of its storyline; by default, the event's
    because: Line = ""  # the deed, as a clause that the chronicle can recall: "because $realm spared $person"


class Outcome(Fixed):
    """The province, officer and other realm are those of the scene in which it happens."""

    realm: dict[RealmFigure, Amount] = {}
    percent: dict[RealmFigure, Amount] = {}  # of what the realm has
    collects: Amount = 0  # coin, as a percentage of the last Collect
    province: dict[ProvinceFigure, Amount] = {}
    every_province: dict[ProvinceFigure, Amount] = {}
    officer: dict[OfficerFigure, Amount] = {}
    factions: Annotated[dict[str, Amount], Of("factions")] = {}
    advantages: Annotated[dict[str, Amount], Of("advantages")] = {}
    figures: Annotated[dict[str, Amount], Of("figures")] = {}  # the GM's own, each on whatever has it
    companies: Amount = 0  # in the realm's largest army of its own, which keeps at least one
    work: Amount = 0  # DoS on the scene's Construction
    discovery: Annotated[str | None, Of("research")] = None  # the next step of this line
    debt: Annotated[int, Field(ge=-100, le=100)] = 0  # a percentage of each loan
    builds: Annotated[str | None, Of("holdings")] = None
    ruins: Annotated[str | None, Of("holdings")] = None
    adopts: Literal["religion", "culture"] | None = None  # the province takes the realm's
    relationship: Amount = 0
    wrong: Line = ""  # what the other realm will remember: "the hanging of $person"
    favour: Line = ""
    claim: Line = ""  # a cause for war against the other realm
    lasting: Lasting | None = None
    stage: Amount = 0  # moves each thread in the province that the realm knows of
    thread: Annotated[str | None, Of("threads")] = None
    later: Later | None = None


NO_OUTCOME = Outcome()


class Stakes(Fixed):
    """What lies behind an option, all of which Secret Intel reveals. With skills, the best officer tests."""

    outcome: Outcome = Outcome()
    told: Wordings = ""
    skills: Annotated[tuple[str, ...], Of("skills")] = ()
    modifier: Amount = 0
    failure: Outcome = Outcome()
    told_failure: Wordings = ""

    def in_plain_sight(self) -> "Stakes":
        outcome, failure = (each.altered(later=None, thread=None) for each in (self.outcome, self.failure))
        return Stakes(outcome=outcome, skills=self.skills, failure=failure)

    @property
    def holds_more(self) -> bool:
        """Whether there is anything to it but what is in plain sight."""
        return bool(self.skills) or any(each.later or each.thread for each in (self.outcome, self.failure))


class Consequence(Outcome):
    """One way for a thread to end. It is news for the table if it has wordings."""

    told: Wordings = ""
    headline: str = ""  # in the present tense, for a season in which it is the chief news
    capital: bool = False  # takes the place of the others in the capital, and happens nowhere else
    secedes: bool = False  # the province does; a capital rises instead
    defects: bool = False  # the scene's Aide does, or else the least loyal; an Adventurer cannot
    plunders: bool = False  # raiders sack the province, and in the capital they reach the estate


class ThreadStory(Fixed):
    """How the chronicle speaks of a thread. Everyone reads these words, so they must not say how far it has come."""

    title: str = ""  # with $person in it, the thread gains somebody new, whom `meet` introduces
    meet: Wordings = ""
    each: str = ""  # what one of them is called when they are counted: "claimant"
    cause: str = ""
    stake: str = ""
    watch: Wordings = ""


class ThreadKind(Row):
    """A trouble that grows by the month. Its opening and its closing are news for the table if they have wordings."""

    skills: Annotated[tuple[str, ...], Of("skills"), Field(min_length=1)]
    opens_at: Annotated[int, Field(ge=1, le=5)] = 1
    hidden: bool = False
    surfaces_at: Annotated[int, Field(ge=2, le=5)] | None = None  # when a hidden one shows itself, but not its author
    opening: Wordings = ""
    closing: Wordings = ""
    reward: Outcome = Outcome()  # for bringing it to 0
    consequences: tuple[Consequence, ...] = ()  # the dice pick among those that can happen
    story: ThreadStory = ThreadStory()


class Working(Row):
    extra_step_dos: Annotated[int, Field(ge=1)]


class Deciding(Row):
    most: Annotated[int, Field(ge=1)]  # put to one realm by one season
    kept: Annotated[int, Field(ge=0)]  # of those, for the realm's event and its faction's demand


class OutcomeRules(Fixed, mixin=True):
    working_threads: Working
    deciding: Deciding
    threads: dict[str, ThreadKind] = {}
