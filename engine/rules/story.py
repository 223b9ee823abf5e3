"""The rules for events and factions."""

from engine.rules.effects import EffectRow
from engine.rules.row import Fixed


class Faction(EffectRow):
    """Its effects are the boon that it gives while it is loyal."""

    boon_at: int = 3


class StoryRules(Fixed):
    factions: dict[str, Faction]
