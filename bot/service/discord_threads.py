"""Making Discord threads, and letting people in and out of them."""

import contextlib
from typing import Final

import discord

from bot.model.change import Door
from bot.service.channels import PERMISSIONS, ChannelFault, ChannelGone, granted, lacking, reach
from bot.service.render import label
from bot.text.markup import channel as channel_link
from bot.text.markup import invite_link, lines, listed
from engine.base.refusal import Refusal

_A_WEEK: Final = 10080  # Minutes: the longest that Discord leaves a quiet thread unarchived.
_TOO_MANY_THREADS = 160006


async def create(guild: discord.Guild, channel_id: int, name: str, *, private: bool) -> discord.Thread:
    """A thread under this channel, or beside it if it is a thread. A private one's members cannot add others."""
    try:
        place = await reach(guild, channel_id)
    except ChannelFault as fault:
        raise Refusal(str(fault)) from None
    parent = place.parent if isinstance(place, discord.Thread) else place
    if not isinstance(parent, discord.TextChannel) or (private and parent.is_news()):
        raise Refusal(f"I cannot make that thread from {channel_link(channel_id)}: it takes a plain text channel.")
    making = "create_private_threads" if private else "create_public_threads"
    if lacks := lacking(granted(parent), "send_messages_in_threads", making):
        raise Refusal(
            lines(
                f"I lack {listed(lacks)} in {channel_link(parent.id)}, so I made no thread. All else still works. "
                "Someone with Manage Server can allow that in the channel's settings, or invite me again:",
                invite_link(discord.utils.oauth_url(guild.me.id, permissions=PERMISSIONS, guild=guild)),
            )
        )
    kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
    try:
        return await parent.create_thread(
            name=label(name, 100),
            type=kind,
            invitable=False,
            auto_archive_duration=_A_WEEK,
        )
    except discord.HTTPException as error:
        if error.status != 400:
            raise
        full = error.code == _TOO_MANY_THREADS
        why = "this server has all the open threads that it may" if full else "it refused the name, perhaps by AutoMod"
        raise Refusal(f"Discord made no thread: {why}.") from None


async def is_gone(guild: discord.Guild, thread_id: int) -> bool:
    try:
        await reach(guild, thread_id)
    except ChannelFault as fault:
        return isinstance(fault, ChannelGone)
    return False


async def admit_and_dismiss(thread: discord.Thread, door: Door) -> None:
    """It can be done twice. Someone who cannot be let in holds up nothing; someone who cannot be put out does."""
    if thread.archived:
        await thread.edit(archived=False)
    for user in door.dismiss:
        try:
            await thread.remove_user(discord.Object(user))
        except discord.NotFound:
            continue
        except discord.HTTPException as error:
            if error.status not in (400, 403):
                raise
            raise ChannelFault(
                f"I cannot take a former player out of {channel_link(thread.id)}. Unlock it, or give me Manage Threads."
            ) from None
    for user in door.admit:
        with contextlib.suppress(discord.NotFound, discord.Forbidden):  # They have left, or cannot see the channel.
            await thread.add_user(discord.Object(user))
