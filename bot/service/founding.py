"""The beginning of a campaign."""

import secrets

from bot.model.campaign import Campaign
from engine.state.game import Game


def draw_seed() -> int:
    """Too many to guess from the dice, and few enough to survive any program that edits JSON."""
    return secrets.randbits(53)


def new_campaign(game: Game, guild_id: int, founder: int, channel: int, gm_role: int | None = None) -> Campaign:
    # Not from 0, or the buttons of a game that was deleted here would work in this one.
    start = 1 + secrets.randbelow(10**8)
    return Campaign(
        game=game, guild_id=guild_id, founder=founder, channel=channel, gm_role=gm_role, serial=start, revision=start
    )
