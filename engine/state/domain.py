"""The part of a realm's sheet that holds its factions, its ruling family and what is still to befall it."""

from typing import Annotated

from engine.calendar import Date
from engine.state.decisions import Scene
from engine.state.holder import Holder, Saved, Tracked


class Omen(Saved):
    """A later event that an earlier one has set in train."""

    sequel: str
    began: Date
    due: Date
    scene: Scene
    cause: str | None = None


class Domain(Holder):
    factions: Annotated[dict[str, int], Tracked("{} loyalty", low=-5, high=5, keys="factions")] = {}
    heir: str | None = None
    omens: list[Omen] = []
    capital_raided: Date | None = None  # when raiders last reached it
