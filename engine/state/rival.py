"""A realm that no player runs."""

from typing import Annotated

from engine.state.holder import Tracked
from engine.state.polity import Polity

POOR, STEADY, RICH = range(3)


class Rival(Polity):
    ruler: str
    temperament: str
    stability: Annotated[int, Tracked("Stability", low=1, high=10)] = 5
    treasury: Annotated[int, Tracked("Treasury", high=RICH, words=("Poor", "Steady", "Rich"))] = STEADY
    field_power: Annotated[int, Tracked("Field Power")]
    veterancy: Annotated[int, Tracked("Veterancy", high=3)] = 0
    sabotaged: Annotated[int, Tracked("Sabotage suffered")] = 0
    demoralised: Annotated[int, Tracked("Demoralisation suffered")] = 0
    scripted: bool = False

    @property
    def keeper(self) -> str | None:
        return None
