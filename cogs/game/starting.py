"""What setting a campaign up and importing one have in common."""

from collections.abc import Callable
from typing import TypeVar

from bot.model.campaign import Campaign
from bot.model.change import Change
from bot.service import channels, servers
from bot.service.channels import Postable
from bot.ui import Caller

T = TypeVar("T")


async def place(caller: Caller, name: str = "", channel: Postable | None = None) -> int:
    """The channel for a new campaign: the one that is named, or this one."""
    where = channel.id if channel else caller.interaction.channel_id or 0
    servers.check_room(await caller.campaigns(), name, where, servers.parent_of(channel or caller.interaction.channel))
    return await channels.chosen(caller.interaction, channel)


async def start(caller: Caller, campaign: Campaign, begin: Callable[[Change], T]) -> T:
    """Save a new campaign, which the caller then means. A deleted one whose place it takes is forgotten."""
    games = caller.bot.games
    result = await games.create(campaign, begin)
    await caller.turn_to(campaign.id)
    replaced = [caller.former_gms] if caller.former_gms else []
    if caller.manages_server and not await caller.other_campaigns():
        replaced = await games.former_gms.of(caller.guild_id)
    await games.former_gms.forget(campaign.channel, *(gms.channel for gms in replaced))
    return result


async def called(caller: Caller) -> str:
    """For a question that must leave no doubt which campaign it is about."""
    if not await caller.other_campaigns():
        return "this server's game"
    return servers.title(caller.header, caller.interaction.guild) if caller.header else "a campaign in this channel"
