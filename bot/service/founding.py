"""The beginning of a campaign."""

import secrets

from bot.model.campaign import Campaign
from engine.state.game import Game


def draw_seed() -> int:
    """Too many to guess from the dice, and few enough to survive any program that edits JSON."""
    return secrets.randbits(53)


def new_campaign(
    game: Game, guild_id: int, founder: int, channel: int, gm_role: int | None = None, name: str = ""
) -> Campaign:
    # Drawn, not counted: a restore would set a count back, and old buttons would then name a new campaign.
    campaign_id = secrets.randbits(63)
    return Campaign(
        id=campaign_id, guild_id=guild_id, name=name, game=game, founder=founder, channel=channel, gm_role=gm_role
    )
