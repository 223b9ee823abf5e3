"""What the estate adds to the game."""

from engine.core.feature import Feature
from engine.estate import building, dealings, demands, events, fighting, infestation, land, manor, revolt, season

FEATURE = Feature(
    orders=(infestation.Invade(), revolt.Quell()),
    decisions={demands.KIND: demands.answer},
    deeds=(manor.manage_estate,),
    facts=(building, dealings, events, fighting, infestation, land, manor, revolt, season),
)
