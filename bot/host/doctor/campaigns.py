"""Each campaign's server, channels and GM role, and whether its clock and its posts are held up."""

import asyncio
from collections import defaultdict
from datetime import datetime, timedelta

import discord

from bot.host.doctor.client import FAILURES, Client
from bot.host.doctor.database import Stored
from bot.host.doctor.permissions import HIDDEN, hindrance, thread_needs
from bot.host.doctor.report import PATIENCE, Topic, explained, some_of
from bot.model.campaign import KEPT_AFTER_REMOVAL, NOBODY, CampaignHeader
from bot.service.channels import Postable
from bot.service.servers import title
from bot.settings import Settings
from bot.text.markup import count

MOST_REQUESTS = 600  # A minute's worth.
_MOST_FAILURES = 3  # Servers in a row.
_OVERDUE = timedelta(minutes=10)


async def check(
    topic: Topic,
    client: Client,
    settings: Settings,
    stored: Stored,
    servers: set[int] | None,
    now: datetime,
    *,
    everything: bool,
) -> None:
    if stored.headers is None or servers is None:
        topic.skipped(f"The {'database' if stored.headers is None else 'list of servers'} could not be read for them.")
        return
    if not (headers := [header for header in stored.headers if settings.serves(header.guild_id)]):
        topic.ok("There is none yet. A GM starts one with /game setup.")
        return
    _removed(topic, client, [header for header in headers if header.guild_id not in servers])
    present = [header for header in headers if header.guild_id in servers]
    if late := [one for one in present if one.deadline and one.deadline < now - _OVERDUE and not one.failures]:
        topic.warning(
            f"The tick is overdue in {count(len(late), 'campaign')}.", "Is the bot running? It catches up as it starts."
        )
    present.sort(key=lambda header: not (header.id in stored.held_posts or header.failures))
    limit = None if everything else client.requests + MOST_REQUESTS
    checked = await _visit(topic, client, present, stored, limit)
    if any(checked):
        topic.ok(f"The bot has what it needs in the channels of {count(sum(checked), 'campaign')}.")
    if left := len(present) - len(checked):
        topic.skipped(
            f"Not checked: {count(left, 'campaign')}. Any with posts or ticks held up came first.",
            "" if everything else "With --all the doctor goes through every one, at about three a second.",
        )


def _removed(topic: Topic, client: Client, headers: list[CampaignHeader]) -> None:
    invite = f"If that is a mistake, add it again with {client.invite}"
    if known := [header.removed_at for header in headers if header.removed_at]:
        topic.warning(
            f"The bot has been removed from the server of {count(len(known), 'campaign')}, to be erased from "
            f"{min(known) + KEPT_AFTER_REMOVAL:%Y-%m-%d}.",
            invite,
        )
    if unknown := [header for header in headers if not header.removed_at]:
        servers = some_of(list(dict.fromkeys(str(header.guild_id) for header in unknown)))
        topic.fault(
            f"The bot is not in the server of {count(len(unknown), 'campaign')} (server id {servers}). It was removed, "
            f"or this is another bot's token. Once started, it erases such a campaign after {KEPT_AFTER_REMOVAL.days} "
            "days.",
            invite,
        )


async def _visit(
    topic: Topic, client: Client, headers: list[CampaignHeader], stored: Stored, limit: int | None
) -> list[bool]:
    """For each campaign that was checked, whether it had no fault."""
    by_server = defaultdict(list)
    for header in headers:
        by_server[header.guild_id].append(header)
    checked: list[bool] = []
    failures = 0
    for guild_id, of_server in by_server.items():
        guild = None
        try:
            for header in of_server:
                if limit and client.requests >= limit:
                    return checked
                faults = topic.faults
                async with asyncio.timeout(PATIENCE + len(header.threads) + len(header.scenes)):
                    guild = guild or await client.whole_guild(guild_id)
                    await _campaign(topic, guild, header, stored.held_posts.get(header.id, 0))
                checked.append(topic.faults == faults)
                failures = 0
        except FAILURES as error:
            topic.fault(f"Server {guild_id} could not be checked. {explained(error)}")
            failures += 1
            if failures == _MOST_FAILURES:
                break
    return checked


async def _campaign(topic: Topic, guild: discord.Guild, header: CampaignHeader, held_posts: int) -> None:
    which = f"{guild.name}, {title(header, guild)}:"
    for place in dict.fromkeys((header.channel, *header.rooms.values(), *header.threads, *header.scenes)):
        await _channel(topic, which, guild, header, place)
    if header.gm_role and not guild.get_role(header.gm_role):
        topic.warning(
            f"{which} Its GM role has been deleted, so only the head GM and those with Manage Server are GMs.",
            "One of them can name another with /game settings gm_role:",
        )
    if header.failures:
        topic.fault(
            f"{which} Its scheduled tick has failed {count(header.failures, 'time')}.",
            f"The bot's log has the cause, under campaign {header.id}. A GM can find it with /tick.",
        )
    if held_posts:
        topic.warning(
            f"{which} {count(held_posts, 'post')} could not be sent.", "/status tells its GM why, and can try again."
        )


async def _channel(topic: Topic, which: str, guild: discord.Guild, header: CampaignHeader, place: int) -> None:
    table = place == header.channel
    if table:
        what, instead = "Its channel", "A GM names another with /game settings channel:"
    else:
        what, instead = "A room or scene", "The realm's players choose another with /realm channel."
    if place == NOBODY:
        topic.fault(f"{which} It has no channel.", instead)
        return
    try:
        channel = guild.get_channel(place) or await guild.fetch_channel(place)
    except (discord.NotFound, discord.InvalidData):
        if table or place in header.rooms.values():  # No post waits for a scene or a room for talks.
            topic.fault(f"{which} {what if table else 'A council room'} has been deleted, and its posts wait.", instead)
    except discord.Forbidden:
        topic.fault(f"{which} {what} is hidden from the bot: discord.com/channels/{guild.id}/{place}", HIDDEN)
    else:
        if found := hindrance(channel, table=table):
            topic.fault(f"{which} {found.finding}", found.mend)
        if table and isinstance(channel, Postable) and "private" not in thread_needs(channel):
            topic.warning(
                f"{which} Discord has no private threads in a forum or an announcement channel, so the bot cannot "
                "make council rooms there.",
                "Players can name channels of their own with /realm channel.",
            )
