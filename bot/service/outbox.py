"""Sends saved posts to Discord: in order for each channel, once each, and patiently when something is wrong."""

import asyncio
import contextlib
import logging
import time
from collections import defaultdict, deque
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

import discord
from pydantic import ValidationError

from bot.model.campaign import NOBODY, CampaignHeader
from bot.model.change import Post
from bot.service import discord_threads, images, render
from bot.service.channels import UNREACHABLE, ChannelFault, ChannelGone, Postable, reach
from bot.service.members import Members
from bot.service.stamps import Stamp
from bot.store.assets import Assets
from bot.store.campaigns import Campaigns
from bot.store.database import Database
from bot.store.posts import Posts, Queued
from bot.text.card import Card
from bot.text.markup import channel as channel_link
from bot.text.markup import code, markdown

log = logging.getLogger(__name__)

LEASE = timedelta(seconds=60)  # It ends within the few minutes for which Discord remembers a nonce.
FIRST_RETRY, LONGEST_RETRY = timedelta(seconds=30), timedelta(minutes=30)
POSTS_A_SECOND = 40  # Discord allows a bot 50 requests a second.
CAMPAIGNS_AT_ONCE = 16

OUTAGE = "Discord is not answering."
WITHDRAWN = "**Withdrawn.** The GM undid this, so it never happened."
_ARCHIVED_THREAD = 50083


class Outbox:
    def __init__(self, client: discord.Client, database: Database, members: Members) -> None:
        self.posts = Posts(database)
        self._members = members
        self._client = client
        self._campaigns = Campaigns(database)
        self._assets = Assets(database)
        self._wanted: dict[int, datetime] = {}
        self._senders: dict[int, asyncio.Task[None]] = {}
        self._room = asyncio.Semaphore(CAMPAIGNS_AT_ONCE)
        self._slots: deque[float] = deque(maxlen=POSTS_A_SECOND)

    def send_soon(self, campaign_id: int, now: datetime) -> None:
        """Start sending a campaign's posts, without waiting for Discord."""
        self._wanted[campaign_id] = max(now, self._wanted.get(campaign_id, now))
        if campaign_id not in self._senders:
            self._senders[campaign_id] = asyncio.create_task(self._sender(campaign_id))

    async def retry(self, campaign_id: int, now: datetime, *, set_aside: bool = False) -> None:
        """Try held posts again at once, because their fault may have been mended."""
        if rows := [row for row in await self.posts.troubled(campaign_id) if row.due_at or set_aside]:
            await self.posts.revive(rows)
            self.send_soon(campaign_id, now)

    async def send_unsaved(self, header: CampaignHeader, post: Post) -> None:
        """Try once to post to the table without the database, to say that the database is what has failed."""
        with contextlib.suppress(ChannelFault, *UNREACHABLE):
            if guild := self._client.get_guild(header.guild_id):
                await self._keep_pace()
                await (await reach(guild, header.channel)).send(**await self._page(header, post))

    async def sent(self) -> None:
        """Wait until all that has been started is sent or put off."""
        if self._senders:
            await asyncio.wait(self._senders.values())

    async def close(self, grace: float) -> None:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self.sent(), grace)
        for sender in self._senders.values():
            sender.cancel()
        await self.sent()

    async def _sender(self, campaign_id: int) -> None:
        try:
            while campaign_id in self._wanted:
                async with self._room:
                    await self._send_all(campaign_id, self._wanted.pop(campaign_id))
        except Exception:
            log.exception("The posts of campaign %d could not be sent; the next sweep will try again", campaign_id)
        finally:
            del self._senders[campaign_id]

    async def _send_all(self, campaign_id: int, now: datetime) -> None:
        # A council room that is out of order holds up nobody else's posts.
        queues: defaultdict[int | None, list[Queued]] = defaultdict(list)
        if (rows := await self.posts.waiting(campaign_id)) and (header := await self._campaigns.header(campaign_id)):
            for row in rows:
                queues[header.destination(row.realm)].append(row)
            for queue in queues.values():
                if any(row.due_at and row.due_at <= now for row in queue):
                    await self._send_queue(header, queue, now)

    async def _send_queue(self, header: CampaignHeader, queue: list[Queued], now: datetime) -> None:
        for place, row in enumerate(queue):
            if row.leased_until and row.leased_until > now:
                return
            try:
                # aiohttp times a request out. It must not be cancelled from here: one that is cancelled while it waits
                # out a global rate limit leaves discord.py holding back every later request.
                if not await self._send(header, row, now):
                    return
            except (ChannelFault, *UNREACHABLE) as error:
                if isinstance(error, ChannelGone) and (row.realm or "").startswith("#"):
                    await self.posts.forget(row)  # It was for that thread alone.
                    continue
                if _is_refused_content(error):
                    log.warning("Discord refused a post in campaign %d: %s", header.id, error)
                    await self.posts.set_aside(row, "Discord refused its content, perhaps by an AutoMod rule.")
                    continue
                fault = _fault(error, header.destination(row.realm))
                log.warning("Posts in campaign %d are held up: %r", header.id, error)
                wait = min(FIRST_RETRY * 2 ** min(row.attempts, 10), LONGEST_RETRY)
                await self.posts.hold(queue[place:], fault, now + wait)
                if fault not in (row.fault, OUTAGE) and header.founder != NOBODY:
                    await self._tell_founder(header, row, fault)
                return

    async def _send(self, header: CampaignHeader, row: Queued, now: datetime) -> bool:
        """Deal with one row. False if another process has taken it."""
        channel_id = header.destination(row.realm)
        if row.message_id and not row.withdrawn:
            await self._correct(header, row, row.message_id)
            return True
        if row.withdrawn or channel_id is None:
            await self._edit(row, content=WITHDRAWN, view=None)
            await self.posts.forget(row)
            return True
        guild = self._client.get_guild(header.guild_id)
        if guild is None or guild.unavailable:
            raise ConnectionError("the server is unavailable")
        channel = await reach(guild, channel_id)
        if not await self.posts.lease(row, channel_id, now, now + LEASE):
            return False
        realm = row.realm if row.realm in header.rooms else None
        try:
            post = Post.model_validate_json(row.post)
            page = await self._page(header, post, realm, pictures=channel.permissions_for(guild.me).attach_files)
        except ValidationError:
            await self.posts.set_aside(row, "It is damaged.")
            return True
        if post.door and isinstance(channel, discord.Thread):
            await discord_threads.admit_and_dismiss(channel, post.door)
        await self._keep_pace()
        # A lease that ran out, or a request that was never answered, may have left the message there already.
        unsure = row.leased_until or (row.attempts and row.fault == OUTAGE)
        message = await _already_there(channel, page) if unsure else None
        message = message or await channel.send(**page, nonce=row.nonce)
        if row.news:
            await self.posts.sent(row, message.id, post.once_sent().model_dump_json())
        else:
            await self.posts.forget(row)
        return True

    async def _correct(self, header: CampaignHeader, row: Queued, message_id: int) -> None:
        """Something in a message that has been sent is struck, or someone whom it names is forgotten."""
        with contextlib.suppress(ValidationError):
            page = await self._page(header, Post.model_validate_json(row.post), pictures=True)
            files = {} if page["files"] else {"attachments": list[discord.File]()}
            await self._edit(row, content=page.get("content"), embed=page["embed"], **files)
        await self.posts.sent(row, message_id, row.post)

    async def _edit(self, row: Queued, **changes: Any) -> None:
        if row.channel_id and row.message_id:
            message = self._client.get_partial_messageable(row.channel_id).get_partial_message(row.message_id)
            await self._keep_pace()
            try:
                await message.edit(**changes, allowed_mentions=discord.AllowedMentions.none())
            except discord.HTTPException as error:
                # Nothing can be done about a message that is gone or out of reach.
                if error.status == 429 or error.status >= 500:
                    raise

    async def _keep_pace(self) -> None:
        now = time.perf_counter()
        slot = max(now, self._slots[0] + 1) if len(self._slots) == POSTS_A_SECOND else now
        self._slots.append(slot)
        await asyncio.sleep(slot - now)

    async def _tell_founder(self, header: CampaignHeader, row: Queued, fault: str) -> None:
        """The channel cannot carry this, so it is a direct message. `/status` shows it too."""
        guild = self._client.get_guild(header.guild_id)
        where, command = ("a council room", "/realm channel") if row.realm else ("the game's channel", "/game settings")
        text = (
            f"I cannot post to {where} in {guild.name if guild else 'your server'}. {fault} Nothing is lost: the posts "
            f"will arrive in order once that is mended, or another channel is named with {code(command)}."
        )
        with contextlib.suppress(*UNREACHABLE):
            direct = await self._client.create_dm(discord.Object(header.founder))
            await direct.send(markdown(text))

    async def _page(
        self, header: CampaignHeader, post: Post, realm: str | None = None, *, pictures: bool = False
    ) -> dict[str, Any]:
        card = await self._members.named(header.guild_id, Card.from_json(post.card))
        card = await images.illustrated(self._assets, header.id, card) if pictures else replace(card, picture=None)
        page = render.message(card, Stamp(header.id, post.serial).made_for(header, realm))
        if post.ping:  # A mention within an embed notifies nobody.
            page["content"] = " ".join(f"<@{user}>" for user in post.ping)
            users = [discord.Object(user) for user in post.ping]
            page["allowed_mentions"] = discord.AllowedMentions(
                everyone=False, roles=False, users=users, replied_user=False
            )
        return page


async def _already_there(channel: Postable, page: dict[str, Any]) -> discord.Message | None:
    def words(content: str, embeds: list[discord.Embed]) -> list[object]:
        return [content, *((each.title, each.description, [field.value for field in each.fields]) for each in embeds)]

    wanted = words(page.get("content", ""), [page["embed"]])
    with contextlib.suppress(discord.Forbidden):
        async for message in channel.history(limit=50):
            # Posts go in order, so only the bot's last one can be this. Replies to commands are not posts.
            if message.author == channel.guild.me and message.interaction_metadata is None:
                return message if words(message.content, message.embeds) == wanted else None
    return None


def _is_refused_content(error: Exception) -> bool:
    return isinstance(error, discord.HTTPException) and error.status in (400, 413) and error.code != _ARCHIVED_THREAD


def _fault(error: Exception, channel_id: int | None) -> str:
    if isinstance(error, ChannelFault):
        return str(error)
    if isinstance(error, discord.HTTPException) and error.status in (400, 403, 404) and channel_id:
        return f"Discord will not let me post in {channel_link(channel_id)}."
    return OUTAGE
