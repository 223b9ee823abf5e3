"""Reading and changing campaigns: the one way in for commands and the scheduler."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.model.campaign import Campaign
from bot.model.change import Change, OutgoingPost
from bot.service import deadlines, ending, seats, servers
from bot.service.luxuries import Luxuries
from bot.service.nudges import Nudges
from bot.service.reading import Damaged, SharedGames, opened
from bot.store.assets import Assets
from bot.store.campaigns import Campaigns
from bot.store.database import Database
from bot.store.former_gms import FormerGms
from bot.store.history import History
from bot.store.uploads import Uploads
from bot.text.markup import code
from engine import sifting
from engine.base.refusal import Refusal
from engine.state.game import Game

T = TypeVar("T")

_ATTEMPTS = 20


class NoGame(Refusal):
    def __init__(self) -> None:
        super().__init__(f"This server has no game yet. Someone with Manage Server starts one: {code('/game setup')}.")


class Stale(Refusal):
    def __init__(self) -> None:
        super().__init__("That has expired: the game has moved on, so nothing was changed.")


class Games:
    def __init__(
        self, database: Database, clock: Callable[[], datetime], posted: Callable[[int, datetime], None]
    ) -> None:
        self.store = Campaigns(database)
        self.history = History(database)
        self.assets = Assets(database)
        self.uploads = Uploads(database)
        self.former_gms = FormerGms(database)
        self.shared = SharedGames()
        self.luxuries = Luxuries(self.history)
        self._clock = clock
        self._posted = posted
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._threads: ThreadPoolExecutor | None = None

    async def read(self, campaign_id: int) -> Campaign:
        """The campaign as last saved. It is the caller's own copy, and reading it waits for no change."""
        if saved := await self.store.load(campaign_id):
            return opened(*saved)
        raise NoGame

    async def create(self, campaign: Campaign, fn: Callable[[Change], T]) -> T:
        change = Change(campaign, self._clock())
        result = fn(change)
        await self._sync_title(change)
        others = await self.store.headers(campaign.guild_id)
        servers.check_room(list(others.values()), campaign.name, campaign.channel)
        if not await self.store.create(change, max(others, default=-1) + 1):
            raise Refusal("Another game was set up here at the same moment, so this one was not. Please try again.")
        self._posted(campaign.id, change.now)
        return result

    async def change(self, campaign_id: int, fn: Callable[[Change], T], serial: int | None = None) -> T:
        """Run `fn` on the campaign and save all that it did, or nothing if it raises.

        `fn` runs again if another process saved meanwhile, so it must touch nothing but the change. With a `serial`,
        the change is refused if the game has ticked, been undone or been replaced since that was read.
        """

        async def work(change: Change) -> T:
            change.campaign.quiet_ticks = 0  # Somebody is there, and so is the bot.
            if news := deadlines.come_back(change.campaign, change.now):
                change.post(news, ping=[change.campaign.founder], news=False)
            return fn(change)

        return await self.apply(campaign_id, work, serial)

    async def apply(
        self,
        campaign_id: int,
        work: Callable[[Change], Awaitable[T]],
        serial: int | None = None,
        now: datetime | None = None,
        if_damaged: Game | None = None,
    ) -> T:
        """`change`, for work that reads history or computes in a thread. It must not await Discord.

        Work that is about to replace the game passes `if_damaged`, to stand in for one that cannot be read.
        """
        async with self.lock(campaign_id):
            for _ in range(_ATTEMPTS):
                if (saved := await self.store.reload(campaign_id)) is None:
                    raise NoGame
                earlier = self.shared.parts(*saved)
                try:
                    campaign = self.shared.taken(*saved)
                except Damaged as damage:
                    if if_damaged is None:
                        raise
                    campaign = damage.header.around(if_damaged.copied())
                if serial is not None and serial != campaign.serial:
                    raise Stale
                change, seal = Change(campaign, now or self._clock()), ending.sealed(campaign)
                change.document, nudges = saved[1], Nudges(change)
                result = await work(change)
                if change.play.unsifted:
                    sifting.sift(change.play)
                campaign.game = change.play.game
                seats.settle(change)
                nudges.send()
                ending.guard(change, seal)
                await self._sync_title(change)
                orderer = None if change.play.events else change.only_orders_of
                parts = earlier.after_orders(campaign.game, orderer) if orderer else None
                if await self.store.save(change, parts):
                    if parts:
                        self.shared.saved(campaign, change.document, parts)
                    if change.has_posts:
                        self._posted(campaign_id, change.now)
                    return result
        raise Refusal("The game is very busy, so nothing was changed. Please try again.")

    async def _sync_title(self, change: Change) -> None:
        """The setting's title is the campaign's name, so that it goes with an export. A nameless campaign takes it."""
        campaign, game = change.campaign, change.play.game
        if not campaign.name and game.setting.title:
            others = await self.store.headers(campaign.guild_id)
            with suppress(Refusal):
                servers.check_name(list(others.values()), game.setting.title)
                campaign.name = game.setting.title
        if campaign.name:
            game.setting = game.setting.altered(title=campaign.name)

    async def erase(self, campaign_id: int, serial: int | None) -> None:
        """Delete all that is kept about a campaign."""
        async with self.lock(campaign_id):
            while found := await self.store.header(campaign_id):
                if serial is not None and serial != found.serial:
                    raise Stale
                await self.store.erase(found)
            self.shared.forget(campaign_id)

    async def note_removal(self, campaign_id: int, *, removed: bool) -> None:
        """Start or stop the count toward erasing a campaign whose server removed the bot. It stands still meanwhile."""
        async with self.lock(campaign_id):
            while (found := await self.store.header(campaign_id)) and removed != bool(found.removed_at):
                now, posts = self._clock(), []
                if removed:
                    found.removed_at = now
                elif news := deadlines.come_back(found, now):
                    posts.append(OutgoingPost.notice(found, news, [found.founder]))
                if await self.store.save_header(found, posts) and posts:
                    self._posted(campaign_id, now)

    def lock(self, campaign_id: int) -> asyncio.Lock:
        """The campaign's own lock. Whoever holds it sees no save by this process."""
        return self._locks.setdefault(campaign_id, asyncio.Lock())

    async def compute(self, fn: Callable[[], T]) -> T:
        """Run a tick or another change in a thread, so that commands are answered meanwhile. See also `luxuries`."""
        self._threads = self._threads or ThreadPoolExecutor(2, thread_name_prefix="seneschal")
        return await asyncio.get_running_loop().run_in_executor(self._threads, fn)

    def close(self) -> None:
        self.luxuries.close()
        self.luxuries = Luxuries(self.history)  # It starts nothing until it is used.
        if self._threads:
            self._threads.shutdown(cancel_futures=True)
            self._threads = None
