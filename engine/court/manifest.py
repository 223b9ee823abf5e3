"""What the court adds to the game."""

from engine.core.feature import Feature
from engine.court import (
    acquisitions,
    advantages,
    constructions,
    free_time,
    government,
    open_rolls,
    projects,
    propositions,
    roster,
    sheets,
    upgrades,
)

FEATURE = Feature(
    orders=(
        projects.PROJECTS,
        constructions.CONSTRUCTIONS,
        upgrades.UPGRADES,
        propositions.PROPOSITIONS,
        free_time.FREE_TIME,
    ),
    decisions={propositions.PROPOSITIONS.key: propositions.party_ruled},
    deeds=(
        acquisitions.acquire,
        advantages.play_card,
        constructions.abandon,
        government.import_resource,
        open_rolls.roll,
        roster.dismiss,
        sheets.choose_aptitude,
        sheets.rename,
        sheets.rewrite,
    ),
)
