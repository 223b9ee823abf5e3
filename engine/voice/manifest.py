"""What the players' own voices add to the game."""

from engine.core.feature import Feature
from engine.voice import likeness, order_lines, place_names, proclamations

FEATURE = Feature(
    deeds=(
        likeness.describe_officer,
        likeness.describe_realm,
        order_lines.write_line,
        place_names.rename_province,
        proclamations.proclaim,
    ),
    facts=(place_names, proclamations),
    on_takeover=likeness.on_takeover,
    on_retirement=likeness.on_retirement,
)
