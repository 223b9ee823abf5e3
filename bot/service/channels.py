"""Whether the bot can post in a channel, and if not, why."""

from typing import Any

import aiohttp
import discord

from bot.text.markup import channel as channel_link
from bot.text.markup import invite_link, listed, mention
from engine.base.refusal import Refusal

Postable = discord.TextChannel | discord.Thread

UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)  # A timeout is an OSError.

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_private_threads=True,
    create_public_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)


class ChannelFault(Exception):
    """Carries a plain sentence on what a GM must mend."""


class ChannelGone(ChannelFault):
    pass


def check(channel: object, pictures: bool) -> Postable:
    """The channel, if the bot may post cards and pictures in it."""
    if not isinstance(channel, Postable):
        raise ChannelFault("I can post only in a text channel or a thread.")
    try:
        has = channel.permissions_for(channel.guild.me)
    except discord.ClientException:  # A thread whose parent is hidden from the bot.
        has = discord.Permissions.none()
    if isinstance(channel, discord.Thread) and channel.locked and not has.manage_threads:
        raise ChannelFault(f"The thread {channel_link(channel.id)} is locked.")
    needs = {"View Channel": has.view_channel}
    if isinstance(channel, discord.Thread):
        needs["Send Messages in Threads"] = has.send_messages_in_threads
    else:
        needs["Send Messages"] = has.send_messages
    needs |= {"Embed Links": has.embed_links, "Attach Files": has.attach_files or not pictures}
    if lacking := [name for name, held in needs.items() if not held]:
        raise ChannelFault(f"I lack {listed(lacking)} in {channel_link(channel.id)}.")
    return channel


async def reach(guild: discord.Guild, channel_id: int, *, pictures: bool = False) -> Postable:
    """Find one of the server's channels and `check` it. An archived thread is not cached, so it is fetched.

    Words do not wait for a permission that only maps need, so that is asked for only when a channel is chosen.
    """
    try:
        return check(guild.get_channel_or_thread(channel_id) or await guild.fetch_channel(channel_id), pictures)
    except (discord.NotFound, discord.InvalidData):
        raise ChannelGone("Its channel has been deleted.") from None
    except discord.Forbidden:
        hint = "If it is a private thread, mention me there to add me."
        raise ChannelFault(f"I lack View Channel in {channel_link(channel_id)}. {hint}") from None


async def trouble(guild: discord.Guild | None, channel_id: int, *, pictures: bool = False) -> str | None:
    """What would keep a post from this channel, if that can be told now."""
    try:
        if guild and not guild.unavailable:
            await reach(guild, channel_id, pictures=pictures)
    except ChannelFault as fault:
        return str(fault)
    except UNREACHABLE:
        pass
    return None


def joined(interaction: discord.Interaction[discord.Client]) -> discord.Guild:
    """The server, if the bot is a member of it. An application can be installed with its commands alone."""
    if guild := interaction.client.get_guild(interaction.guild_id or 0):
        return guild
    link = invite_link(discord.utils.oauth_url(interaction.application_id, permissions=PERMISSIONS))
    raise Refusal(f"This server has my commands but not me, so I cannot post. Add me with this link: {link}")


async def chosen(
    interaction: discord.Interaction[Any], channel: Postable | None = None, *, pictures: bool = True
) -> int:
    """The channel that someone has named, or else the one they are in. Refused if the bot could not post there."""
    joined(interaction)
    channel_id = channel.id if channel else interaction.channel_id or 0
    if fault := await trouble(interaction.guild, channel_id, pictures=pictures):
        raise Refusal(f"{fault} Mend that in the channel's settings, or name another channel.")
    return channel_id


def is_open(interaction: discord.Interaction[Any], table: int) -> bool:
    """Whether this was typed in the table's own channel, or in a public thread of it."""
    place = interaction.channel
    return interaction.channel_id == table or (
        isinstance(place, discord.Thread) and not place.is_private() and place.parent_id == table
    )


def readers(room: Postable) -> str:
    """Who can read there, as far as its permissions tell."""
    if isinstance(room, discord.Thread):
        if room.is_private() or room.parent is None:
            return "the thread's members, and anyone with Manage Threads"
        place: discord.abc.GuildChannel = room.parent
    else:
        place = room
    if place.permissions_for(room.guild.default_role).read_messages:
        return "everyone on this server"
    roles = [f"the role {role.name}" for role in room.guild.roles if place.permissions_for(role).read_messages]
    allowed = [who for who, overwrite in place.overwrites.items() if overwrite.read_messages]
    people = [mention(who.id) for who in allowed if not isinstance(who, discord.Role)]
    return listed([*roles, *people, "the server's owner and administrators"])
