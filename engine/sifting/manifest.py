"""What sifting adds to the game."""

from engine.core.feature import Feature
from engine.sifting import feuds, shapes, threads, wars

FEATURE = Feature(facts=(feuds, shapes, threads, wars))
