"""The bot, and the way to make one."""

import asyncio
import importlib
import logging
import pkgutil
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

import discord
from discord.backoff import ExponentialBackoff
from discord.ext import commands

from bot import ui
from bot.service.backups import Backups
from bot.service.games import Games
from bot.service.greeting import greet
from bot.service.members import Members, share_own_user
from bot.service.outbox import Outbox
from bot.service.publishing import Publisher
from bot.service.scheduler import Scheduler
from bot.service.throttle import Throttle
from bot.settings import Settings, read_settings
from bot.store.database import Database
from bot.store.schema import migrate
from bot.ui.services import BotWithServices
from engine.rules import load_rules

log = logging.getLogger(__name__)

Clock = Callable[[], datetime]

_GRACE = 10  # Seconds that posts on their way are given when the bot stops.


def _real_time() -> datetime:
    return datetime.now(UTC)


def create_bot(clock: Clock = _real_time, settings: Settings | None = None) -> "Seneschal":
    """A bot that is ready to start. It reads its settings now, needs no token, and migrates as it logs in."""
    settings = settings or read_settings()
    if settings.shard_count:
        return ShardedSeneschal(settings, clock, shard_count=settings.shard_count, shard_ids=settings.shard_ids)
    return Seneschal(settings, clock)


class Seneschal(BotWithServices):
    def __init__(self, settings: Settings, clock: Clock, **shards: Any) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **shards,
        )
        share_own_user(self)
        self.settings = settings
        self.clock: Clock = lambda: clock().astimezone(UTC)
        self.started = self.clock()
        self.database = Database(settings.database_url)
        self.backups = Backups(self.database, settings)
        self.members = Members(self)
        self.outbox = Outbox(self, self.database, self.members)
        self.games = Games(self.database, self.clock, self.outbox.send_soon)
        self.publisher = Publisher(self.tree)
        self.scheduler = Scheduler(
            self,
            serves=settings.serves,
            clock=self.clock,
            games=self.games,
            outbox=self.outbox,
            publisher=self.publisher,
            backups=self.backups,
        )
        self.throttle = Throttle(1000, 0.05, "commands")  # By user.
        self.file_throttle = Throttle(100, 6, "files")  # By server.
        self.forecast_throttle = Throttle(3, 20, "forecasts")  # By user.
        self.forget_throttle = Throttle(10, 60, "requests to be forgotten")  # By user.
        self.wiring = ui.Wiring()
        ui.install(self)

    async def setup_hook(self) -> None:
        await migrate(self.database, self.backups.before_upgrade)
        if not self.cogs:
            await self.load_cogs()
        if self.settings.serves(0):  # Commands are global, so the process with shard 0 publishes them for all.
            await self.publisher.start(self.clock())
        self.scheduler.start()

    async def load_cogs(self) -> None:
        load_rules()  # First, so that the cogs fill the memory that reading them leaves free.
        # Imported, not loaded as extensions: discord.py would run each module afresh, and forget it on closing.
        for found in pkgutil.iter_modules(importlib.import_module("cogs").__path__, "cogs."):
            if setup := getattr(importlib.import_module(found.name), "setup", None):
                await setup(self)

    async def connect(self, *, reconnect: bool = True) -> None:
        # When the very first connection fails, discord.py 2.7 tries to resume a session that it never had.
        backoff = ExponentialBackoff()
        while True:
            try:
                return await super().connect(reconnect=reconnect)
            except AttributeError as error:
                if (error.obj, error.name) != (None, "sequence"):
                    raise
            await asyncio.sleep(backoff.delay())

    async def close(self) -> None:
        """Finish the work in hand, and leave no thread or connection behind."""
        try:
            await self.scheduler.close()
            await self.outbox.close(_GRACE)
            await self.publisher.close()
            await super().close()
        finally:
            self.games.close()
            await self.database.aclose()

    async def on_ready(self) -> None:
        # A server may have removed the bot, or taken it back, while it was down. One in an outage is still listed.
        async for campaign_id, guild_id, removed in self.games.store.listed():
            if self.settings.serves(guild_id) and removed != (self.get_guild(guild_id) is None):
                await self.games.note_removal(campaign_id, removed=not removed)
        await self.scheduler.wake()

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._note_removal(guild, removed=True)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._note_removal(guild, removed=False)
        if not await self.games.store.on_server(guild.id):
            await greet(guild)

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        await self._retry_posts(channel.guild)

    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        await self._retry_posts(role.guild)

    async def _note_removal(self, guild: discord.Guild, *, removed: bool) -> None:
        for campaign_id in await self.games.store.on_server(guild.id):
            await self.games.note_removal(campaign_id, removed=removed)

    async def _retry_posts(self, guild: discord.Guild) -> None:
        for campaign_id in await self.games.store.on_server(guild.id):
            await self.outbox.retry(campaign_id, self.clock())


class ShardedSeneschal(Seneschal, commands.AutoShardedBot):
    async def close(self) -> None:
        # discord.py cannot close a sharded client that has been neither entered nor logged in.
        if not self.is_closed() and not isinstance(self.loop, asyncio.AbstractEventLoop):
            await self.__aenter__()
        await super().close()
