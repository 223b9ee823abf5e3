"""What the estate adds to the game."""

from engine.core.feature import Feature
from engine.estate import demands, infestation, manor, revolt

FEATURE = Feature(
    orders=(infestation.Invade(), revolt.Quell()),
    decisions={demands.KIND: demands.answer},
    deeds=(manor.at_hand,),
)
