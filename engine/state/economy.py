"""The part of a realm's sheet that the seasonal turn keeps."""

from typing import Annotated

from engine.state.holder import Holder, Tracked


class Economy(Holder):
    coin: Annotated[int, Tracked("Coin")]
    grain: Annotated[int, Tracked("Grain")]
    last_collect: int = 0
