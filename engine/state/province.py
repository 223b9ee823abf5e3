"""One province of the world."""

from typing import Annotated

from engine.rules.row import Of
from engine.state.geography import Position
from engine.state.holder import Holder, Tracked


class Province(Holder):
    first_name: str = ""  # what it was called, while it bears a name that a player gave it
    position: Position
    neighbours: list[str] = []  # by land or by sea
    seas: dict[str, str] = {}  # for each neighbour that lies across a sea, the sea's name
    coastal: bool = False
    terrain: str
    owner: str | None = None
    occupier: str | None = None
    besieger: str | None = None
    halves: Annotated[int, Tracked("Size", low=1, high=200, halves=True)] = 2
    type: Annotated[str, Of("province_types")] = "undeveloped"
    resources: Annotated[list[str], Of("resources")] = []
    culture: str
    religion: str
    holdings: Annotated[list[str], Of("holdings")] = []
    idle: list[str] = []  # holdings that the last Upkeep left unpaid
    building: Annotated[dict[str, int], Tracked("Months left on the {}", keys="holdings")] = {}
    integration: Annotated[int, Tracked("Months to integrate")] = 0
    commoners: Annotated[int, Tracked("Commoners")] = 0
    burghers: Annotated[int, Tracked("Burghers")] = 0
    unrest: Annotated[int, Tracked("Unrest", high=100)] = 0
    in_revolt: bool = False  # from when its unrest opens a revolt until it has cooled
    growth: Annotated[int, Tracked("Growth points")] = 0
    converted: Annotated[int, Tracked("Conversion DoS")] = 0
    assimilated: Annotated[int, Tracked("Culture DoS")] = 0

    @property
    def keeper(self) -> str | None:
        return self.owner

    @property
    def pops(self) -> int:
        return self.commoners + self.burghers
