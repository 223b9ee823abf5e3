"""The rules for what officers do in a Chapter."""

from engine.rules.effects import EffectRow
from engine.rules.row import Fixed


class Advantage(EffectRow):
    """Its effects hold from when it is played until the next Chapter starts."""


class CourtRules(Fixed):
    advantages: dict[str, Advantage]
