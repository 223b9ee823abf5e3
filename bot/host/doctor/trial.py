"""Posts, edits and deletes one of each kind of message in a channel. What it makes, it removes, whatever happens."""

import asyncio
import contextlib
import secrets
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import aiohttp
import discord

from bot.host.doctor import samples
from bot.host.doctor.client import FAILURES, Client
from bot.host.doctor.permissions import HIDDEN, hindrance, named, thread_needs
from bot.host.doctor.report import PATIENCE, Topic, explained
from bot.model.change import Door
from bot.service import channels, discord_threads, render
from bot.service.channels import Postable
from bot.service.stamps import Stamp
from bot.text.card import Card
from bot.text.markup import listed
from engine.base.refusal import Refusal

# A message that begins so is a trial's. No player's words can, since those are only ever in an embed.
MARK = "Seneschal's doctor is trying this channel."
_EXPIRED = Stamp(campaign_id=-1)  # A control that is pressed in time does nothing.
_TRIES = 3
_BLOCKED_BY_AUTOMOD = 200000
_LOOK_BACK = 100  # Messages.

T = TypeVar("T")
Step = Callable[[], Coroutine[Any, Any, None]]


async def run(topic: Topic, client: Client, channel_id: int) -> None:
    async with asyncio.timeout(PATIENCE):
        channel = await _find(topic, client, channel_id)
    if channel is None:
        return
    if found := hindrance(channel, table=True):
        topic.fault(*found)
    if isinstance(channel, Postable) and not channels.is_locked(channel):
        await Trial(topic, channel, has_2fa=bool(client.user and client.user.mfa_enabled)).run()


async def _find(topic: Topic, client: Client, channel_id: int) -> discord.abc.GuildChannel | discord.Thread | None:
    try:
        if guild := getattr(await client.fetch_channel(channel_id), "guild", None):
            whole = await client.whole_guild(guild.id)
            return whole.get_channel(channel_id) or await whole.fetch_channel(channel_id)
        topic.fault("That is a direct message.", "Name a channel of a server.")
    except discord.NotFound:
        topic.fault(
            f"There is no channel {channel_id}. It may be deleted, or be the id of a server or a message.",
            "Right-click the channel, or hold it on a phone, and choose Copy Link.",
        )
    except discord.Forbidden:
        topic.fault(
            "The bot cannot see that channel.",
            f"{HIDDEN} If it is not among the server's members, even though its commands show, add it with "
            f"{client.invite}",
        )
    return None


class Trial:
    def __init__(self, topic: Topic, channel: Postable, *, has_2fa: bool) -> None:
        self._topic, self._channel = topic, channel
        self._has = channels.granted(channel)
        self._lacks_2fa = channel.guild.mfa_level is discord.MFALevel.require_2fa and not has_2fa
        self._parent = channel.parent if isinstance(channel, discord.Thread) else channel
        self._thread_name = f"Seneschal's doctor {secrets.token_hex(4)}"
        self._made: dict[str, discord.Message | discord.Thread] = {}  # What is still to be deleted, by its link.
        self._asked_for_a_thread = self._may_have_strays = False

    async def run(self) -> None:
        if channels.lacking(self._has, *channels.needs_to_post(self._channel, pictures=False)):
            self._topic.skipped("Nothing can be posted there until that is mended.")
            return
        steps = self._steps()
        try:
            for kind, step in steps.items():
                await self._to_its_end(self._try(kind, step))
        finally:
            await self._to_its_end(self._tidy())

    async def _to_its_end(self, work: Coroutine[Any, Any, None]) -> None:
        """An interruption waits for it: a request that is cut off may make something whose id is never learnt."""
        task = asyncio.create_task(work)
        try:
            await asyncio.shield(task)
        except asyncio.CancelledError:
            self._topic.skipped("Interrupted. Wait a moment, while what has been posted is deleted.")
            await task
            raise

    def _steps(self) -> dict[str, Step]:
        channel = self._channel
        steps: dict[str, Step] = {"Plain text": partial(self._message, channel, None)}
        for kind, card in samples.cards().items():
            if self._has.attach_files or not (card.picture or card.files):
                steps[kind] = partial(self._message, channel, card)
        threads = [
            kind
            for kind, need in thread_needs(channel).items()
            if not channels.lacking(self._has, need, "send_messages_in_threads", "read_message_history")
        ]
        if self._has.manage_threads and not self._lacks_2fa:
            steps |= {f"A {kind} thread": partial(self._thread, private=kind == "private") for kind in threads}
        elif threads:
            also = " This server also wants two-factor authentication on the bot's owner." if self._lacks_2fa else ""
            self._topic.skipped(
                f"The bot may make {listed(threads)} threads, but none is tried, since it could not delete them.",
                f"To try those too, allow it Manage Threads in the channel for one run. Play does not need that.{also}",
            )
        return steps

    async def _try(self, kind: str, step: Step) -> None:
        try:
            await step()
        except (*FAILURES, Refusal) as error:
            self._may_have_strays = True
            blocked = isinstance(error, discord.HTTPException) and error.code == _BLOCKED_BY_AUTOMOD
            mend = "Exempt the bot's role under Server Settings > AutoMod." if blocked else ""
            self._topic.fault(f"{kind} failed. {error if isinstance(error, Refusal) else explained(error)}", mend)
        else:
            self._topic.ok(f"{kind}: posted, edited and deleted.")

    async def _message(self, place: Postable, card: Card | None) -> None:
        me, nonce = place.guild.me, secrets.token_hex(12)

        def send() -> Awaitable[discord.Message]:
            page = render.message(card, _EXPIRED) if card else {}
            page["allowed_mentions"] = discord.AllowedMentions(
                everyone=False, roles=False, users=[me], replied_user=False
            )
            # If the answer is lost, the same nonce brings back the message that was made, so that it can be deleted.
            return place.send(f"{MARK} {me.mention}", **page, nonce=nonce, silent=True)

        message = await _insist(send)
        self._made[message.jump_url] = message
        # As the outbox corrects a post, and withdraws one.
        changes: dict[str, Any] = (
            {"embed": render.message(replace(card, tone="good"), _EXPIRED)["embed"]} if card else {}
        )
        await _insist(lambda: message.edit(content=f"{MARK} Edited.", view=None, **changes))
        await self._delete(message)

    async def _thread(self, *, private: bool) -> None:
        guild = self._channel.guild
        self._asked_for_a_thread = self._may_have_strays = True
        async with asyncio.timeout(PATIENCE):
            thread = await discord_threads.create(guild, self._channel.id, self._thread_name, private=private)
        self._made[thread.jump_url] = thread
        if private:
            await _insist(lambda: discord_threads.admit_and_dismiss(thread, Door(admit=(guild.me.id,))))
        await self._message(thread, samples.CARD)
        await self._delete(thread)

    async def _delete(self, made: discord.Message | discord.Thread) -> None:
        with contextlib.suppress(discord.NotFound):
            await _insist(made.delete)
        del self._made[made.jump_url]

    async def _tidy(self) -> None:
        searched = False
        with contextlib.suppress(*FAILURES):
            await _insist(self._find_strays)
            searched = self._has.read_message_history
        for made in list(self._made.values()):
            with contextlib.suppress(*FAILURES):
                await self._delete(made)
        if self._made:
            self._topic.fault("Discord would not delete all that the trial made.", f"Delete {listed(self._made)}")
        elif self._may_have_strays and not searched:
            self._topic.fault(
                "The channel could not be searched for anything that the trial left.",
                'Delete any message or thread there that begins "Seneschal\'s doctor".',
            )
        else:
            self._topic.ok(f"Nothing is left in {named(self._channel)}, on {self._channel.guild.name}.")

    async def _find_strays(self) -> None:
        """What was made without an answer, Discord's notice of a new thread, and the messages of a killed trial."""
        guild, places = self._channel.guild, {self._channel}
        found: list[discord.Message | discord.Thread] = []
        if self._asked_for_a_thread and isinstance(self._parent, discord.TextChannel):
            places.add(self._parent)
            threads = await guild.active_threads()
            found += [one for one in threads if (one.name, one.owner_id) == (self._thread_name, guild.me.id)]
        for place in places if self._has.read_message_history else ():
            found += [
                message
                async for message in place.history(limit=_LOOK_BACK)
                if message.author.id == guild.me.id and message.content.startswith((MARK, self._thread_name))
            ]
        self._made |= {each.jump_url: each for each in found}


async def _insist(request: Callable[[], Awaitable[T]]) -> T:
    """Asks again if there was no answer. A refusal is an answer."""
    for _ in range(_TRIES - 1):
        with contextlib.suppress(aiohttp.ClientError, OSError, discord.DiscordServerError):
            return await asyncio.wait_for(request(), PATIENCE)
    return await asyncio.wait_for(request(), PATIENCE)
