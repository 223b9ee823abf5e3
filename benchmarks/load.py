"""A real bot process with many games, connected to the loopback stand-in for Discord."""

import asyncio
import bisect
import multiprocessing
import statistics
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from typing import Any

from sqlalchemy import func, select

from benchmarks import games
from benchmarks.measuring import Row
from bot.model.change import Change
from bot.model.schedule import Schedule
from bot.model.seating import Seat
from bot.service import deadlines
from bot.service.founding import new_campaign
from bot.settings import Settings
from bot.store.campaigns import Campaigns
from bot.store.database import Database
from bot.store.schema import migrate
from bot.store.tables import turns
from tests.support.mortal import serve
from tests.support.standin import StandIn, channel_of

GM, PLAYER = 1, 2
DUE, STORED = 1000, 10_000
COMMANDS_A_SECOND = 10
LONGEST = 900  # Seconds, after which a part gives up.


def numbered(count: int) -> list[int]:
    return [number << 22 for number in range(1, count + 1)]


async def _store(file: Path, servers: list[int]) -> None:
    """Each has 3 realms with their orders given, and a deadline within two days."""
    game, now = games.with_orders(games.founded(3)), datetime.now(UTC)
    async with aclosing(Database.at(file)) as database:
        await migrate(database)
        for server in servers:
            campaign = new_campaign(game, server, GM, channel_of(server))
            campaign.seats[PLAYER] = Seat(realm="r1", adventurer=game.realms["r1"].ruler)
            deadlines.set_schedule(campaign, Schedule(), now + timedelta(days=1))
            await Campaigns(database).create(Change(campaign, now))


async def _until(condition: Callable[[], object]) -> None:
    while not condition():
        await asyncio.sleep(0.1)


@asynccontextmanager
async def serving(file: Path, servers: list[int]) -> AsyncIterator[tuple[StandIn, int, Any]]:
    context = multiprocessing.get_context("spawn")
    days_ahead, backups = context.RawValue("i", 0), file.with_suffix("")
    async with StandIn(servers) as standin, asyncio.timeout(LONGEST):
        settings = Settings(_env_file=None, database_url=f"sqlite:///{file}", backup_dir=backups)
        process = context.Process(target=serve, args=(standin.address, settings, days_ahead, 1))
        process.start()
        try:
            await standin.ready.wait()
            await _until(lambda: list(backups.glob("*-auto-*.db")))  # The last thing that a start does.
            yield standin, process.pid, days_ahead
        finally:
            process.kill()
            process.join()


async def all_due_at_once(folder: Path) -> list[Row]:
    servers, file, chance = numbered(DUE), folder / "seneschal.db", Random(1)
    await _store(file, servers)
    async with serving(file, servers) as (standin, _, days_ahead), asyncio.TaskGroup() as players:
        days_ahead.value, began = 3, time.perf_counter()
        while len({post["channel_id"] for post in standin.posts}) < DUE:
            path, options = chance.choice([("realm show", {}), ("project", {"name": "Foster Growth"})])
            players.create_task(standin.command(PLAYER, path, chance.choice(servers), **options))
            await asyncio.sleep(chance.expovariate(COMMANDS_A_SECOND))
        took = time.perf_counter() - began
    async with aclosing(Database.at(file)) as database:
        ticks = Counter(
            count for (count,) in await database.rows(select(func.count()).select_from(turns).group_by("campaign_id"))
        )

    waits, sent = statistics.quantiles(standin.waits, n=100), standin.attempts["post"]
    busiest = max(bisect.bisect(sent, moment + 1) - place for place, moment in enumerate(sent))
    answered = f"{len(standin.waits):,} commands; median {waits[49] * 1000:.0f} ms"
    return [
        Row(
            f"{DUE:,} games due at once: the most ticks of any",
            f"{ticks[1]:,} ticked once, in {took:.0f} s",
            max(ticks),
            1,
            "",
        ),
        Row("Meanwhile, p99 until a command is acknowledged", answered, waits[98] * 1000, 250, " ms"),
        Row("Meanwhile, the most posts in one second", f"{len(sent):,} posts", busiest, 50, ""),
    ]


async def _megabytes(process: int) -> float:
    """Resident memory, as Linux reports it, once the process has come to rest."""
    await asyncio.sleep(3)
    status = dict(line.split(":", 1) for line in Path(f"/proc/{process}/status").read_text().splitlines())
    return int(status["VmRSS"].split()[0]) * 1024 / 1e6


async def _idle_and_played(file: Path, servers: list[int]) -> tuple[float, float]:
    """Memory after a start, a backup and one command; and then after a tick with a map."""
    server = servers[0]
    async with serving(file, servers) as (standin, process, _):
        await standin.command(PLAYER, "realm show", server)
        idle = await _megabytes(process)
        await standin.press(GM, await standin.command(GM, "tick", server), "Advance", server)
        await _until(lambda: any("image" in embed for post in standin.posts for embed in post["embeds"]))
        return idle, await _megabytes(process)


async def idle_memory(folder: Path) -> list[Row]:
    async def measured(stored: int, joined: int) -> tuple[float, float]:
        file = folder / f"{stored}-in-{joined}.db"
        await _store(file, numbered(stored))
        return await _idle_and_played(file, numbered(joined))

    small, small_played = await measured(10, 10)
    wide, _ = await measured(10, STORED)
    large, large_played = await measured(STORED, STORED)
    return [
        Row(
            f"Idle memory with {STORED:,} games against 10, in {STORED:,} servers",
            f"{large:.0f} MB against {wide:.0f} MB",
            large / wide,
            1.2,
        ),
        Row(
            "The same against 10 games in only 10 servers", f"{large:.0f} MB against {small:.0f} MB", large / small, 1.2
        ),
        Row(f"Idle memory with {STORED:,} games", "", large, 150, " MB"),
        Row("The same after a tick with a map", f"{small_played:.0f} MB with 10 games", large_played, unit=" MB"),
    ]
