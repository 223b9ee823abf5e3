"""The part of a realm's sheet that holds its factions and its ruling family."""

from typing import Annotated

from engine.state.holder import Holder, Tracked


class Domain(Holder):
    factions: Annotated[dict[str, int], Tracked("{} loyalty", low=-5, high=5, keys="factions")] = {}
    heir: str | None = None
