"""Whether the bot can post in a channel, and if not, why."""

from typing import Any

import aiohttp
import discord

from bot.text.markup import channel as channel_link
from bot.text.markup import invite_link, listed, mention
from engine.base.refusal import Refusal

Postable = discord.TextChannel | discord.Thread

UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)  # A timeout is an OSError.

# All that the invite asks for, each as Discord's client names it.
PERMISSION_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "create_private_threads": "Create Private Threads",
    "create_public_threads": "Create Public Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
}
PERMISSIONS = discord.Permissions(**dict.fromkeys(PERMISSION_NAMES, True))


class ChannelFault(Exception):
    """Carries a plain sentence on what a GM must mend."""


class ChannelGone(ChannelFault):
    pass


def granted(channel: Postable) -> discord.Permissions:
    """What the bot's roles and the channel give it. `permissions_for` also drops all that rests on one it lacks."""
    place = channel.parent if isinstance(channel, discord.Thread) else channel
    if place is None:  # A thread whose parent is hidden from the bot.
        return discord.Permissions.none()
    return discord.abc.GuildChannel.permissions_for(place, channel.guild.me)


def lacking(has: discord.Permissions, *needs: str) -> list[str]:
    return [name for key, name in PERMISSION_NAMES.items() if key in needs and not getattr(has, key)]


def needs_to_post(channel: Postable, pictures: bool) -> list[str]:
    send = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    return ["view_channel", send, "embed_links", *(["attach_files"] if pictures else [])]


def is_locked(channel: Postable) -> bool:
    return isinstance(channel, discord.Thread) and channel.locked and not granted(channel).manage_threads


def check(channel: object, pictures: bool) -> Postable:
    """The channel, if the bot may post cards and pictures in it."""
    if not isinstance(channel, Postable):
        raise ChannelFault("I can post only in a text channel or a thread.")
    if is_locked(channel):
        raise ChannelFault(f"The thread {channel_link(channel.id)} is locked.")
    if lacks := lacking(granted(channel), *needs_to_post(channel, pictures)):
        raise ChannelFault(f"I lack {listed(lacks)} in {channel_link(channel.id)}.")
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
