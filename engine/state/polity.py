"""What realms and rivals have in common."""

from typing import Annotated

from pydantic import Field

from engine.base.calendar import Date
from engine.rules.row import Of
from engine.state.holder import Holder, Tracked
from engine.state.voice import Image, Words

COLOUR = r"^#[0-9a-f]{6}$"


class Polity(Holder, mixin=True):
    rank: Annotated[str, Of("ranks")]
    culture: str
    religion: str
    capital: str
    provinces: list[str] = []  # kept in step with each province's owner by `world.land.hand_over`
    colour: Annotated[str, Field(pattern=COLOUR)] | None = None  # on the map, which otherwise chooses one
    motto: Words = ""
    description: Words = ""
    emblem: Image = ""
    founded: Date
    legitimacy: Annotated[int, Tracked("Legitimacy", high=100)]
    relations: Annotated[dict[str, int], Tracked("Relationship with {}", low=-5, high=5, keys="realms")] = {}

    @property
    def standing(self) -> bool:
        """A realm with no province left has fallen, and takes no further part."""
        return bool(self.provinces)
