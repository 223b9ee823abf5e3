"""What the House adds to the game."""

from engine.core.feature import Feature
from engine.house import works
from engine.house.actions import QUEUE

FEATURE = Feature(
    orders=tuple(QUEUE.actions.values()),
    deeds=(QUEUE.bring_forward, works.give_up),
)
