"""The doctor's way to Discord. It opens no gateway session, so a bot that is running is not disturbed."""

import asyncio
import logging
import time
from typing import Any

import aiohttp
import discord

from bot.host.doctor.report import PATIENCE
from bot.service.channels import PERMISSIONS, UNREACHABLE

# A running bot posts up to 40 of the 50 that Discord allows. Were every one refused, that would still be short of the
# 10,000 in ten minutes for which Discord blocks an address.
REQUESTS_A_SECOND = 10

FAILURES = (*UNREACHABLE, discord.RateLimited)


class Client(discord.Client):
    def __init__(self) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        logging.getLogger("discord").addHandler(logging.NullHandler())  # The report says what it would log.
        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(self._keep_pace)
        super().__init__(intents=discord.Intents(guilds=True), http_trace=trace, max_ratelimit_timeout=PATIENCE)
        self.requests = 0
        self._last_request = 0.0

    async def _keep_pace(self, *_: object) -> None:
        await asyncio.sleep(self._last_request + 1 / REQUESTS_A_SECOND - time.perf_counter())
        self._last_request = time.perf_counter()
        self.requests += 1

    @property
    def invite(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def whole_guild(self, guild_id: int) -> discord.Guild:
        """With its channels and the bot's own member, as the gateway gives it. Permissions are reckoned from those."""
        data: Any = await self.http.get_guild(guild_id, with_counts=False)
        data["members"] = [await self.http.get_member(guild_id, self.user.id if self.user else 0)]
        data["channels"] = await self.http.get_all_guild_channels(guild_id)
        return discord.Guild(data=data, state=self._connection)
