"""A realm that no player runs."""

from typing import Annotated

from engine.base.calendar import Date
from engine.rules.row import Of
from engine.state.design import Design, Sign
from engine.state.holder import Saved, Tracked
from engine.state.people import Famed
from engine.state.polity import Polity
from engine.state.renown import Laurels

POOR, STEADY, RICH = range(3)


class Slight(Saved):
    """An insult that a rival remembers."""

    what: str  # "the refused alliance"
    date: Date
    cause: str | None = None


class SetMove(Saved):
    """The move that the GM has set."""

    move: Annotated[str, Of("moves")]
    toward: str | None = None


class Ultimatum(Saved):
    """A war that has been announced a season ahead."""

    against: str
    move: Annotated[str, Of("moves")]
    relents_at: int  # the relationship that would avert it
    cause: str


class Fear(Saved):
    """Whom a rival is arming against, which every court knows."""

    of: str
    since: Date  # when it began to arm, against this realm or another


class Rival(Polity, Famed):
    ruler: str
    ruler_age: Annotated[int, Tracked("Ruler's age", high=1000)] = 40
    temperament: Annotated[str, Of("temperaments")]
    stability: Annotated[int, Tracked("Stability", low=1, high=10)] = 5
    treasury: Annotated[int, Tracked("Treasury", high=RICH, words=("Poor", "Steady", "Rich"))] = STEADY
    growth: Annotated[int, Tracked("Growth")] = 0  # added to the Prosperity that Haven takes it to have
    outlay: Annotated[int, Tracked("Spent this year")] = 0
    field_power: Annotated[int, Tracked("Field Power")]
    veterancy: Annotated[int, Tracked("Veterancy", high=3)] = 0
    sabotaged: Annotated[int, Tracked("Sabotage suffered")] = 0
    demoralised: Annotated[int, Tracked("Demoralisation suffered")] = 0
    half_built: Annotated[dict[str, str], Of("holdings")] = {}  # the province where a Poor rival has begun each
    slights: dict[str, Slight] = {}  # the latest from each realm
    turned_to: dict[str, Date] = {}  # when it last acted toward each realm
    alarmed: dict[str, Date] = {}  # when each climbing realm last gave it cause to roll for a coalition
    plots: list[str] = []  # the open threads that it is behind, which do not name it
    character: Annotated[str | None, Of("characters")] = None  # its ruler's; drawn at the next tick if there is none
    design: Design | None = None
    rests_until: Date | None = None  # before it takes up another
    reasons: list[str] = []  # the memories behind its latest designs, which will not serve again
    signs: list[Sign] = []  # the latest, oldest first
    ultimatum: Ultimatum | None = None
    fear: Fear | None = None
    in_exile: bool = False  # It has been conquered, and no new power has yet come in its place.
    scripted: bool = False
    plan: SetMove | None = None
    forbidden: Annotated[list[str], Of("moves")] = []  # moves that its next may not be
    laurels: Laurels | None = None  # from when players ran it

    @property
    def keeper(self) -> str | None:
        return None

    def slight(self, by: str, what: str, date: Date, cause: str | None = None) -> None:
        self.slights[by] = Slight(what=what, date=date, cause=cause)
