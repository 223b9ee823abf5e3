"""The rules for the treasury, the granaries and the provinces' temper."""

from pydantic import NonNegativeInt, PositiveInt

from engine.rules.effects import EffectRow
from engine.rules.row import Fixed


class Holding(EffectRow):
    coin: NonNegativeInt
    months: PositiveInt
    coastal: bool = False
    legitimacy: int = 0  # gained when it is finished


class EconomyRules(Fixed):
    holdings: dict[str, Holding]
