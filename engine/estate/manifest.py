"""What the estate adds to the game."""

from engine.core.feature import Feature
from engine.estate import (
    building,
    dealings,
    demands,
    events,
    fighting,
    infestation,
    land,
    manor,
    people,
    revolt,
    season,
)

_DEALING = (building, dealings, demands, land, people)

FEATURE = Feature(
    orders=(infestation.Invade(), revolt.Quell()),
    decisions={demands.KIND: demands.answer},
    deeds=tuple(each.deed for module in _DEALING for each in vars(module).values() if isinstance(each, manor.Dealing)),
    facts=(building, dealings, events, fighting, infestation, land, manor, revolt, season),
)
