"""One hex of the world."""

from typing import Annotated

from engine.state.holder import Holder, Tracked


class Province(Holder):
    hex: tuple[int, int]  # axial coordinates
    neighbours: list[str] = []
    coastal: bool = False
    terrain: str
    owner: str | None = None
    occupier: str | None = None
    halves: Annotated[int, Tracked("Size", low=1, high=200, halves=True)] = 2
    type: str = "undeveloped"
    resources: list[str] = []
    culture: str
    religion: str
    holdings: list[str] = []
    commoners: Annotated[int, Tracked("Commoners")] = 0
    burghers: Annotated[int, Tracked("Burghers")] = 0
    unrest: Annotated[int, Tracked("Unrest", high=100)] = 0
    converted: Annotated[int, Tracked("Conversion DoS")] = 0
    assimilated: Annotated[int, Tracked("Culture DoS")] = 0

    @property
    def keeper(self) -> str | None:
        return self.owner

    @property
    def pops(self) -> int:
        return self.commoners + self.burghers
