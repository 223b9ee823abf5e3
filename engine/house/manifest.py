"""What the House adds to the game."""

from engine.core.feature import Feature
from engine.house import books, fortunes, pool, ties, works
from engine.house.actions import QUEUE, abroad, banners, growth, holdings, lands, troops, wealth

FEATURE = Feature(
    orders=tuple(QUEUE.actions.values()),
    deeds=(QUEUE.bring_forward, works.give_up),
    facts=(abroad, banners, books, fortunes, growth, holdings, lands, pool, ties, troops, wealth, works),
)
