"""A campaign's serials count from 1, since 0 now means that there is no campaign. The migration adds its id."""

from engine.state.upgrades.paths import Json
from engine.state.upgrades.step import Step


def _count_from_one(stamped: Json, game: Json) -> None:
    stamped["serial"] = stamped.get("serial", 0) + 1


STEP = Step(
    covers=("campaign.serial: default 0", "campaign.id: required"), campaign=_count_from_one, post=_count_from_one
)
