"""A realm's ambitions, those that it is offered, and how its earlier ones ended."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field, NonNegativeInt

from engine.base.calendar import Date
from engine.rules.ambitions import LONGEST_TERM
from engine.rules.row import Of
from engine.state.decisions import Scene
from engine.state.holder import MOST, Holder, Kept, Saved, Tracked


class Aim(Saved):
    """An ambition as it is offered. Its words were fixed when it was drawn."""

    id: str
    name: Annotated[str, Field(min_length=1)]  # "Win back Greyford"
    row: str | None = None  # none if a player or the GM wrote it
    sphere: Annotated[str, Of("spheres")]
    done: str  # "won back Greyford"
    why: str = ""
    scene: Scene = Scene()
    start: int = 0  # where its measure stood
    goal: Annotated[int, Tracked("Goal", low=-MOST)] = 0
    seasons: Annotated[int, Tracked("Term in seasons", low=1, high=LONGEST_TERM, aliases=("Term", "Seasons"))]
    renown: Annotated[int, Tracked("Worth in Renown", aliases=("Worth", "Renown"))]

    @property
    def aim(self) -> str:
        """It completes "Aldmark means to …"."""
        return self.name[0].lower() + self.name[1:]


class Ambition(Kept, Aim):
    row: Annotated[str | None, Of("ambitions")] = None
    began: Date
    sworn: bool = False
    met: bool = False  # by the GM's word, whatever its measure says
    awaiting: bool = False  # a player wrote it, and the GM has yet to value it
    held: NonNegativeInt = 0  # the seasonal turns running at which its goal was reached
    halfway: bool = False  # whether that has been news
    story: str | None = None

    @property
    def due(self) -> Date:
        return self.began.next_turn(self.seasons)


class Fate(StrEnum):
    MET = "met"
    FAILED = "failed"
    GIVEN_UP = "given up"
    OVERTAKEN = "overtaken"  # by something that was no fault of the realm's


class PastAmbition(Saved):
    name: str
    row: str | None
    scene: Scene
    sworn: bool
    began: Date
    ended: Date
    fate: Fate
    renown: int  # that it won or lost
    missed: Aim | None = None  # while to do it late would be worth a remark


class Ambitious(Holder, mixin=True):
    ambitions: dict[str, Ambition] = {}
    past_ambitions: list[PastAmbition] = []  # the latest, oldest first
    ambitions_met: Annotated[int, Tracked("Ambitions met")] = 0
    aims: list[Aim] = []  # on offer
    next_draw: Date | None = None  # when offers are next drawn; none for at once
