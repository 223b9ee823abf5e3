"""What ambitions and Renown add to the game."""

from engine.ambitions import changing_hands, great_deeds, oaths, offers, review, standings, written
from engine.core.feature import Feature

FEATURE = Feature(
    decisions={written.VALUING: written.valued, written.JUDGING: written.judged},
    deeds=(oaths.choose, oaths.give_up, written.write, written.claim),
    on_takeover=changing_hands.on_takeover,
    on_retirement=changing_hands.on_retirement,
    facts=(great_deeds, oaths, offers, review, standings, written),
)
