"""What people's lives add to the game."""

from engine.core.feature import Feature
from engine.people import bynames, changing_hands, exiles, kin, pretenders, quarrels, wants

FEATURE = Feature(
    on_takeover=changing_hands.on_takeover,
    on_retirement=changing_hands.on_retirement,
    facts=(bynames, exiles, kin, pretenders, quarrels, wants),
)
