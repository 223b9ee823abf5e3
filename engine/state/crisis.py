"""The crisis that is coming or has come. Everyone may see all of it, but not when the next is due."""

from typing import Annotated, Literal, Self

from pydantic import NonNegativeInt, model_validator

from engine.base.calendar import Date
from engine.rules import Rules
from engine.rules.crises import CrisisKind
from engine.rules.row import Of
from engine.state.holder import Holder, Saved, Tracked

Side = Literal[1, 2]


class Part(Saved):
    """What one realm or rival has done about a crisis."""

    response: str | None = None  # this season's
    given: NonNegativeInt = 0  # shares
    profited: NonNegativeInt = 0  # seasons
    side: Side | None = None
    crossed: bool = False
    backed: tuple[NonNegativeInt, NonNegativeInt] = (0, 0)  # shares, for each side
    stricken: bool = False  # the horde is before it, or the plague within it
    suffered: NonNegativeInt = 0  # seasons


class Crisis(Holder):
    kind: Annotated[str | None, Of("crises")] = None
    own: CrisisKind | None = None  # the GM's, in place of a row
    story: str = ""
    origin: str  # the realm in which it was first seen
    place: str  # a province, by name as are the next two
    person: str
    sides: tuple[str, str]
    omens_left: Annotated[int, Tracked("Seasons of omens", high=400)]
    severity: Annotated[int, Tracked("Severity", low=10, high=500)] = 100  # percent
    round: NonNegativeInt = 0  # none while there are only omens
    store: Annotated[int, Tracked("Shares in store")] = 0
    wins: Annotated[int, Tracked("Seasons won", high=100)] = 0
    parts: dict[str, Part] = {}  # by realm or rival

    @model_validator(mode="after")
    def _is_of_some_kind(self) -> Self:
        if not (self.kind or self.own):
            raise ValueError("A crisis names its kind")
        return self

    @property
    def keeper(self) -> str | None:
        return None

    def row(self, rules: Rules) -> CrisisKind:
        return self.own or rules.crises[self.kind or ""]


class Crises(Saved):
    current: Crisis | None = None
    due: Date | None = None  # the next omens; drawn at the next seasonal turn if there is no date
    past: list[str] = []  # each kind once, the longest ago first
