import asyncio
from datetime import timedelta

import discord
import pytest
import simcord

from bot.app import create_bot
from bot.service import scheduler
from bot.settings import BadSettings, read_settings
from tests.support.service import seasons_posted
from tests.support.table import Clock, Errors, Table


async def test_a_sharded_bot_plays_from_a_database_in_memory(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_bytes(b"\xef\xbb\xbfDATABASE_URL=sqlite://\r\nSHARD_COUNT=2\r\nSHARD_IDS=0, 1\r\n")
    monkeypatch.delenv("DATABASE_URL", raising=False)
    bot = create_bot()
    assert isinstance(bot, discord.AutoShardedClient) and bot.shard_ids == [0, 1]
    async with simcord.run(bot, settle_timeout=60) as env:
        try:
            table = Table(env, Clock(), Errors())
            await table.begin()
            assert "1541-05-4" in await table.tick()
        finally:
            await bot.close()


async def test_the_timer_wakes_the_sweep(table, monkeypatch):
    monkeypatch.setattr(scheduler, "EVERY", timedelta(seconds=0.02))
    await table.gm("game schedule", days="daily")
    await table.restart()
    table.clock.now += timedelta(hours=6)
    async with asyncio.timeout(30):
        while not seasons_posted(table):
            await asyncio.sleep(0.02)
    assert seasons_posted(table) == ["1541-05-4"]


def test_shards_that_do_not_exist_are_refused(monkeypatch):
    monkeypatch.setenv("SHARD_COUNT", "2")
    monkeypatch.setenv("SHARD_IDS", "2")
    with pytest.raises(BadSettings, match="one less than that count"):
        read_settings()
