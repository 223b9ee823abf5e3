"""What founding realms, and naming their rulers and civics, adds to the game."""

from engine.core.feature import Feature
from engine.realms import founding, identity, latecomers

FEATURE = Feature(
    deeds=(identity.choose_civics, identity.name_ruler, identity.rename),
    facts=(founding, latecomers, identity),
)
