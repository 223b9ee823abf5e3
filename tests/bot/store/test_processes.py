"""Real processes, each with its own shard, on one database."""

import asyncio
import multiprocessing
from contextlib import aclosing

import pytest

from bot.settings import Settings
from bot.store.campaigns import Campaigns
from bot.store.database import Database
from engine.state.game import Game
from tests.support import mortal
from tests.support.service import ticks_posted
from tests.support.standin import StandIn, channel_of

EVEN, ODD = [2 << 22, 4 << 22], [1 << 22, 3 << 22]  # The servers of shards 0 and 1.
GM = 1


class Fleet:
    def __init__(self, standin, database_url, folder):
        self.standin, self.processes = standin, []
        self.settings = {"_env_file": None, "database_url": database_url, "backup_dir": folder, "shard_count": 2}
        self.context = multiprocessing.get_context("forkserver")
        self.context.set_forkserver_preload(["tests.support.mortal"])
        self.days_ahead = self.context.RawValue("i", 0)

    async def until(self, condition):
        async with asyncio.timeout(120):
            while not condition():
                await asyncio.sleep(0.01)

    async def start(self, *shards):
        connected = len(self.standin.sessions) + len(shards)
        for shard in shards:
            arguments = (self.standin.address, Settings(**self.settings, shard_ids=[shard]), self.days_ahead)
            self.processes.append(self.context.Process(target=mortal.serve, args=arguments))
            self.processes[-1].start()
        await self.until(lambda: len(self.standin.sessions) == connected)
        return self.processes[-len(shards) :]

    async def stop(self, *processes):
        for process in processes:
            process.terminate()
        await self.until(lambda: all(process.exitcode is not None for process in processes))
        assert [process.exitcode for process in processes] == [0] * len(processes)

    def seasons(self, guild):
        return ticks_posted(self.standin.posts_in(channel_of(guild)))

    async def ticked(self, guilds, times):
        await self.until(lambda: all(len(self.seasons(guild)) >= times for guild in guilds))


@pytest.fixture
async def fleet(database_url, tmp_path):
    async with StandIn(EVEN + ODD) as standin:
        fleet = Fleet(standin, database_url, tmp_path)
        yield fleet
        for process in fleet.processes:
            process.kill()
            process.join()


async def test_each_ticks_its_own_servers_and_an_overlapping_restart_doubles_nothing(fleet, database_url):
    standin = fleet.standin
    old, odd = await fleet.start(0, 1)
    for guild in EVEN + ODD:
        await standin.command(GM, "game setup", guild, rivals=0)
        await standin.command(GM, "realm found", guild, name="Aldmark")
        await standin.command(GM, "game schedule", guild, days="daily")

    await fleet.stop(odd)
    (new,) = await fleet.start(0)
    fleet.days_ahead.value = 2
    await fleet.ticked(EVEN, 1)
    await standin.command(GM, "gm set", EVEN[0], target="Aldmark", field="Coin", value="100")
    for _ in range(5):  # Both processes get each of these.
        await standin.command(GM, "gm adjust", EVEN[0], target="Aldmark", field="Coin", by="1")
    await fleet.stop(old, new)

    async with aclosing(Database(database_url)) as database:

        async def games():
            return [
                Game.from_json((await Campaigns(database).load(*await Campaigns(database).on_server(guild)))[1])
                for guild in EVEN + ODD
            ]

        assert [str(game.date) for game in await games()] == ["1541-05-4"] * 2 + ["1541-03-1"] * 2
        assert (await games())[0].realms["r1"].coin == 105

        both = await fleet.start(0, 1)
        await fleet.ticked(ODD, 1)
        await fleet.stop(*both)
        assert [str(game.date) for game in await games()] == ["1541-05-4"] * 4
    assert [fleet.seasons(guild) for guild in EVEN + ODD] == [["1541-05-4"]] * 4
    assert len(standin.attempts["write commands"]) == 1
