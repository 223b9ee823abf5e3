"""A server's campaigns, and which of them a channel belongs to."""

from collections.abc import Sequence

import discord

from bot.model.campaign import CampaignHeader
from bot.text.markup import channel as channel_link
from bot.text.markup import code
from engine.base.names import fold
from engine.base.refusal import Refusal

MOST_CAMPAIGNS = 10  # On one server.


def owner_of(headers: Sequence[CampaignHeader], channel_id: int, parent_id: int | None = None) -> CampaignHeader | None:
    """The campaign whose channel, room or scene this is. Any other thread goes with the channel that it is in."""
    return next((header for place in (channel_id, parent_id) for header in headers if header.uses(place)), None)


def parent_of(channel: object) -> int | None:
    return channel.parent_id if isinstance(channel, discord.Thread) else None


def title(header: CampaignHeader, guild: discord.Guild | None) -> str:
    """A campaign that was never named goes by its channel."""
    channel = guild.get_channel_or_thread(header.channel) if guild else None
    return header.name or (f"#{channel.name}" if channel else "The unnamed campaign")


def check_channel(others: Sequence[CampaignHeader], channel_id: int, parent_id: int | None) -> None:
    if owner_of(others, channel_id, parent_id):
        raise Refusal(f"{channel_link(channel_id)} belongs to another campaign. Choose a channel of this one's own.")


def check_name(others: Sequence[CampaignHeader], name: str) -> None:
    if name and any(fold(other.name) == fold(name) for other in others):
        raise Refusal(f"Another campaign here is called {name}. Choose a different name.")


def check_room(others: Sequence[CampaignHeader], name: str, channel_id: int, parent_id: int | None = None) -> None:
    """Whether one more campaign may begin there."""
    if owner_of(others, channel_id, parent_id):
        raise Refusal(
            f"{channel_link(channel_id)} already has a game. Change it with {code('/game settings')}, or erase it with "
            f"{code('/game delete')}. To run another beside it, use {code('/game setup')} in another channel."
        )
    if len(others) >= MOST_CAMPAIGNS:
        raise Refusal(
            f"A server holds {MOST_CAMPAIGNS} campaigns. Keep one with {code('/game export')}, and make room with "
            f"{code('/game delete')}."
        )
    check_name(others, name)
