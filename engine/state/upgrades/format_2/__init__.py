"""From format 1, which release 0.1 wrote, to format 2. Each topic has a module here, and a line in `STEPS`."""

from engine.state.upgrades.format_2 import (
    buttons,
    campaigns,
    english,
    exports,
    hexes,
    matters,
    old_right,
    own_rows,
    payloads,
    seats,
)
from engine.state.upgrades.step import Step

STEPS: list[Step] = [
    buttons.STEP,
    campaigns.STEP,
    english.STEP,
    hexes.STEP,
    payloads.STEP,
    exports.STEP,
    matters.STEP,
    seats.STEP,
    own_rows.STEP,
    old_right.STEP,
]
