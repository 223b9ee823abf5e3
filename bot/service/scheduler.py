"""Does what has fallen due. Deadlines live in the database; the timer only wakes a sweep."""

import asyncio
import contextlib
import contextvars
import logging
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta

import discord
from apscheduler.schedulers.asyncio import AsyncIOScheduler  # type: ignore[import-untyped]
from sqlalchemy.exc import SQLAlchemyError

from bot.model.campaign import KEPT_AFTER_REMOVAL, CampaignHeader
from bot.model.change import Change, OutgoingPost
from bot.service import attendance, deadlines, ticks
from bot.service.backups import Backups
from bot.service.channels import UNREACHABLE
from bot.service.faults import TickFailed
from bot.service.games import Games, NoGame
from bot.service.outbox import Outbox
from bot.service.publishing import Publisher
from bot.service.reading import Damaged
from bot.text.card import Card
from bot.text.markup import code, markdown

log = logging.getLogger(__name__)

EVERY = timedelta(seconds=20)
GAMES_AT_ONCE = 2
FIRST_RETRY, LONGEST_RETRY = timedelta(minutes=5), timedelta(hours=6)


class _NothingDue(Exception):
    """Somebody got there first: the GM ticked or extended, or another process swept."""


class Scheduler:
    def __init__(
        self,
        client: discord.Client,
        *,
        serves: Callable[[int], bool],
        clock: Callable[[], datetime],
        games: Games,
        outbox: Outbox,
        publisher: Publisher,
        backups: Backups,
    ) -> None:
        self._client, self._serves, self._clock = client, serves, clock
        self._games, self._outbox, self._publisher, self._backups = games, outbox, publisher, backups
        self._timer: AsyncIOScheduler | None = None
        self._round: asyncio.Task[None] | None = None
        self._backup: asyncio.Task[None] | None = None
        self._resting: dict[int, datetime] = {}  # Games whose back-off could not be saved, and until when.
        self._stopping = False

    def start(self) -> None:
        self._stopping = False
        self._stop_timer()
        self._timer = AsyncIOScheduler(timezone=UTC)
        self._timer.add_job(self.wake, "interval", seconds=EVERY.total_seconds(), misfire_grace_time=None)
        # The timer is no part of the work that started it, so it gets a context of its own.
        contextvars.Context().run(self._timer.start)

    async def wake(self) -> None:
        """Begin a sweep by the bot's clock, unless one is under way or Discord is not connected yet."""
        if self._client.is_ready() and not self._stopping and (self._round is None or self._round.done()):
            self._round = asyncio.create_task(self._sweep_unattended())

    async def close(self) -> None:
        """Stop the timer, and let the ticks that have begun finish."""
        self._stopping = True
        self._stop_timer()
        await _finished(self._round)
        await _finished(self._backup)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.shutdown(wait=False)
            self._timer = None

    async def sweep(self, now: datetime) -> None:
        """Tick what is due by `now`, remind, erase, and send the outbox. One game's fault stops no other."""
        if now.utcoffset() is None:
            raise ValueError("sweep needs an aware datetime, such as datetime.now(UTC)")
        await self._attend_all(now.astimezone(UTC), skip_busy=False)
        await self._outbox.sent()
        await _finished(self._backup)

    async def _sweep_unattended(self) -> None:
        try:
            await self._attend_all(self._clock(), skip_busy=True)
        except Exception:
            log.exception("A sweep failed; the next will try again")

    async def _attend_all(self, now: datetime, *, skip_busy: bool) -> None:
        for campaign_id in self._served(await self._outbox.posts.due(now)):
            self._outbox.send_soon(campaign_id, now)
        due = self._served(await self._games.store.due(now))
        if skip_busy:  # A change can hold its lock for minutes, and no sweep begins until this one has ended.
            due = (campaign_id for campaign_id in due if not self._games.lock(campaign_id).locked())
        await asyncio.gather(*(self._work_through(due, now) for _ in range(GAMES_AT_ONCE)))
        if self._serves(0) and not self._stopping:  # One process keeps house for all.
            self._publisher.retry(now)
            await self._games.uploads.expire(now)
            await self._games.former_gms.expire(now)
            if self._backup is None or self._backup.done():
                self._backup = asyncio.create_task(self._back_up(now))

    async def _back_up(self, now: datetime) -> None:
        """Few hosts read a log, so a failure also goes to whoever owns the bot in Discord."""
        if (trouble := await self._backups.daily(now)) and (application := self._client.application):
            owner = (application.team and application.team.owner) or application.owner
            with contextlib.suppress(*UNREACHABLE):
                await (await self._client.create_dm(owner)).send(markdown(trouble))

    def _served(self, servers: dict[int, int]) -> Iterator[int]:
        """The campaigns whose servers are on this process's shards."""
        return (campaign_id for campaign_id, guild_id in servers.items() if self._serves(guild_id))

    async def _work_through(self, due: Iterator[int], now: datetime) -> None:
        for campaign_id in due:
            if self._stopping:
                return
            if now < self._resting.get(campaign_id, now):
                continue
            try:
                await self.attend(campaign_id, now)
                self._resting.pop(campaign_id, None)
            except Exception:
                log.exception("Campaign %d could not be attended to, and is left for a while", campaign_id)
                self._resting[campaign_id] = now + FIRST_RETRY

    async def attend(self, campaign_id: int, now: datetime) -> None:
        """Do what is due in one game. A tick that fails changes nothing, and is tried again later."""
        games = self._games
        header = await games.store.header(campaign_id)
        if header and header.removed_at:
            if self._client.get_guild(header.guild_id):
                await games.note_removal(campaign_id, removed=False)
            elif now >= header.removed_at + KEPT_AFTER_REMOVAL and await games.store.erase(header):
                log.info(
                    "Erased campaign %d, whose server removed the bot on %s", campaign_id, header.removed_at.date()
                )
            return
        try:
            with contextlib.suppress(_NothingDue, NoGame):
                if header and header.roll_call_at and header.roll_call_at <= now:
                    await self._call_the_roll(header, now)
                await games.apply(campaign_id, self._do_what_is_due, now=now)
        except Exception as error:
            log.exception("The scheduled tick of campaign %d failed", campaign_id)
            await self._put_off(campaign_id, now, error)

    async def _call_the_roll(self, header: CampaignHeader, now: datetime) -> None:
        guild = self._client.get_guild(header.guild_id)
        gone = await attendance.departed(guild, header) if guild else []

        async def note(change: Change) -> None:
            change.campaign.roll_called_at = now
            attendance.excuse(change, gone)

        await self._games.apply(header.id, note, now=now)

    async def _do_what_is_due(self, change: Change) -> None:
        # Judged on the campaign that is about to be saved, so a change that came since the sweep began is heeded.
        campaign, now = change.campaign, change.now
        if campaign.wake_at is None or campaign.wake_at > now or campaign.removed_at:
            raise _NothingDue
        if campaign.schedule and campaign.ticks_at and campaign.ticks_at <= now:
            await ticks.take(self._games, change, campaign.schedule.span, scheduled=True)
        elif campaign.remind_at and campaign.remind_at <= now:
            deadlines.remind(change)
        else:
            raise _NothingDue

    async def _put_off(self, campaign_id: int, now: datetime, error: Exception) -> None:
        """Back off, and tell the GM the first time."""
        games = self._games
        if (header := await games.store.header(campaign_id)) is None:
            return
        notice = OutgoingPost.notice(header, _failure(error), [header.founder])
        told = header.failures or campaign_id in self._resting
        header.retry_at = now + min(FIRST_RETRY * 2 ** min(header.failures, 10), LONGEST_RETRY)
        header.failures += 1
        try:
            await games.store.save_header(header, [] if told else [notice])
        except SQLAlchemyError:
            if not told:
                await self._outbox.send_unsaved(header, notice.post)
            raise
        self._outbox.send_soon(campaign_id, now)


async def _finished(task: asyncio.Task[None] | None) -> None:
    if task:
        await asyncio.wait([task])


def _failure(error: Exception) -> Card:
    if isinstance(error, Damaged):
        return Card("The clock has stopped", str(error), tone="bad")
    if isinstance(error, TickFailed):
        return error.card("The tick is delayed", "I will keep trying.")
    cause = "could not be saved" if isinstance(error, SQLAlchemyError) else "met a fault in the bot"
    text = (
        f"The scheduled tick {cause}, so the game stands as it was, orders and all. I will keep trying, and a GM "
        f"can too with {code('/tick')}. If it lasts, tell the bot's host: the cause is in its log."
    )
    return Card("The tick is delayed", text, tone="bad")
