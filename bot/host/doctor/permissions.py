"""What keeps the bot from using one channel."""

from typing import NamedTuple

import discord

from bot.service import channels
from bot.service.channels import PERMISSION_NAMES, Postable
from bot.text.markup import listed

HIDDEN = "Allow the bot View Channel there. If it is a private thread, mention the bot in it."


class Hindrance(NamedTuple):
    finding: str
    mend: str


def named(channel: discord.abc.GuildChannel | discord.Thread) -> str:
    return f'the thread "{channel.name}"' if isinstance(channel, discord.Thread) else f"#{channel.name}"


def thread_needs(channel: Postable) -> dict[str, str]:
    """The kinds of thread that the bot can make from here, each with its permission."""
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    if not isinstance(parent, discord.TextChannel):
        return {}
    return {"public": "create_public_threads"} | ({} if parent.is_news() else {"private": "create_private_threads"})


def hindrance(channel: discord.abc.GuildChannel | discord.Thread, *, table: bool) -> Hindrance | None:
    """A table's channel needs all that the invite asks for, and a room only what it takes to post."""
    if not isinstance(channel, Postable):
        kind = {"forum": "a forum", "media": "a forum", "category": "a category"}.get(channel.type.name, "for voice")
        return Hindrance(f"{named(channel)} is {kind}.", "Use a text channel, a thread or one post of a forum.")
    if channel.guild.me.is_timed_out() and not channel.guild.me.guild_permissions.administrator:
        return Hindrance("The bot is timed out on this server.", "A moderator can remove that in the member list.")
    needs = channels.needs_to_post(channel, pictures=table)
    if table:
        needs += ["send_messages_in_threads", "read_message_history", *thread_needs(channel).values()]
    findings, mends = [], []
    if channels.is_locked(channel):
        findings.append(f'The thread "{channel.name}" is locked.')
        mends.append("Unlock it.")
    if lacks := channels.lacking(channels.granted(channel), *needs):
        place = (isinstance(channel, discord.Thread) and channel.parent) or channel
        stops_posts = {PERMISSION_NAMES[need] for need in channels.needs_to_post(channel, pictures=False)} & {*lacks}
        findings.append(
            f"The bot lacks {listed(lacks)} in {named(place)}{', so it cannot post' if stops_posts else ''}."
        )
        mends.append(f"Allow {'those' if len(lacks) > 1 else 'that'} for the bot, under Edit Channel > Permissions.")
    return Hindrance(" ".join(findings), " ".join(mends)) if findings else None
