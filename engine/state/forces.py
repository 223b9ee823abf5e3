"""The part of a realm's sheet that holds its standing troops."""

from typing import Annotated

from pydantic import NonNegativeInt

from engine.base.calendar import Date
from engine.rules.row import Of
from engine.state.holder import Holder, Kept, Saved, Tracked


class Unit(Saved):
    """Troops with a Strength of their own, who march with an army and cost the treasury nothing."""

    name: str
    strength: NonNegativeInt
    module: str | None = None  # it fights only while this setting is on


class Army(Kept):
    home: str
    province: str
    companies: Annotated[int, Tracked("Companies", high=10_000)]
    units: list[Unit] = []
    mustering: Annotated[int, Tracked("Months to muster")] = 0
    hired: bool = False
    contract: Annotated[int, Tracked("Months of contract")] = 0
    paid: NonNegativeInt = 0  # toward this season's upkeep
    posted: bool = False  # a player has placed it, so the marshal leaves it there

    @property
    def fielded(self) -> bool:
        return self.province != self.home


class Veteran(Saved):
    name: str
    horde: Annotated[str, Of("hordes")]


class Rebuff(Saved):
    """A rival's no."""

    date: Date
    feeling: int  # the relationship at the time


class Forces(Holder, mixin=True):
    armies: dict[str, Army] = {}
    veterans: list[Veteran] = []
    weariness: Annotated[int, Tracked("War weariness", high=100)] = 0
    sanctioned: list[str] = []  # those on whom the GM has let it declare war this season
    answered: dict[str, Date] = {}  # when a rival last heard each kind of offer from it
    rebuffs: dict[str, Rebuff] = {}  # the latest to each kind of offer from each rival, as "alliance v2"

    @property
    def companies(self) -> int:
        return sum(army.companies for army in self.armies.values())
