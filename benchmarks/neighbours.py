"""Ticks and orders in some servers, while another asks for books, exports and forecasts without pause."""

import asyncio
import itertools
import statistics
from collections import Counter
from collections.abc import Iterator
from contextlib import aclosing
from datetime import UTC, datetime
from pathlib import Path

from benchmarks import exporter, games
from benchmarks.load import GM, PLAYER, numbered, serving
from benchmarks.measuring import Row, timed
from bot.model.change import Change
from bot.service import seats
from bot.service.founding import new_campaign
from bot.store.campaigns import Campaigns
from bot.store.database import Database
from bot.store.schema import migrate
from tests.support.standin import StandIn, channel_of

BUSY, TICKING, ORDERING = SERVERS = numbered(3)
REALMS, YEARS = 30, 10
ROUNDS, TRIALS = 3, 30
PAUSE = 0.2  # seconds between trials, so that they fall in every part of every job
EACH_AT_ONCE = 2


async def _store(file: Path) -> None:
    async with aclosing(Database.at(file)) as database:
        await migrate(database)
        for server in SERVERS:
            game = games.founded(REALMS) if server == BUSY else games.with_orders(games.founded(7))
            change = Change(new_campaign(game, server, GM, channel_of(server)), datetime.now(UTC))
            if server == BUSY:
                exporter.play(change, YEARS)
            for user, realm in enumerate(change.play.realms(), PLAYER):
                seats.move(change, user, realm.id, announce=False)
            await Campaigns(database).create(change)


def _title(reply: dict) -> str:
    """A refusal has none."""
    assert "title" in reply["embeds"][0], reply
    return reply["embeds"][0]["title"]


async def _tick(standin: StandIn) -> float:
    """It is then undone, so that each trial is the same."""
    asked = await standin.command(GM, "tick", TICKING)
    seconds = await timed(standin.press(GM, asked, "Advance", TICKING))
    undone = await standin.press(GM, await standin.command(GM, "undo", TICKING), "Undo", TICKING)
    assert _title(undone) == "Undone"
    return seconds


async def _order(standin: StandIn) -> float:
    ordering = asyncio.ensure_future(standin.command(PLAYER, "project", ORDERING, name="Foster Growth"))
    seconds = await timed(ordering)
    _title(ordering.result())
    return seconds


async def _trials(standin: StandIn, count: int = TRIALS) -> list[tuple[float, float]]:
    taken = []
    for _ in range(count):
        tick = await _tick(standin)
        await asyncio.sleep(PAUSE)
        taken.append((tick, await _order(standin)))
    return taken


async def _while_busy(standin: StandIn, users: Iterator[int], answered: Counter[str]) -> list[tuple[float, float]]:
    async def keep_asking(path: str, **options: bool) -> None:
        while not trials.done():
            _title(await standin.command(next(users), path, BUSY, **options))
            answered[path] += 1

    async with asyncio.TaskGroup() as group:
        trials = group.create_task(_trials(standin))
        for _ in range(EACH_AT_ONCE):
            group.create_task(keep_asking("chronicle", book=True))
            group.create_task(keep_asking("game export"))
            group.create_task(keep_asking("forecast"))
    return trials.result()


async def beside_a_busy_server(folder: Path) -> list[Row]:
    await _store(file := folder / "seneschal.db")
    idle, busy, answered = [], [], Counter[str]()
    users = itertools.cycle(range(PLAYER, PLAYER + REALMS // 2))  # One alone may ask for few forecasts.
    async with serving(file, SERVERS) as (standin, *_):
        await _trials(standin, 2)  # These warm the caches.
        for _ in range(ROUNDS):
            idle += await _trials(standin)
            busy += await _while_busy(standin, users, answered)
    asked = f"{answered['chronicle']} books, {answered['game export']} exports and {answered['forecast']} forecasts"
    rows = []
    for name, *sides in zip(("A tick", "`/project`"), zip(*busy, strict=True), zip(*idle, strict=True), strict=True):
        (ours, alone), (slowest, slowest_alone) = map(statistics.median, sides), map(max, sides)
        figures = f"{ours * 1000:.1f} ms against {alone * 1000:.1f} ms"
        rows += [
            Row(f"{name} beside another server's {asked}, against alone", figures, ours / alone, 2),
            Row(
                f"The slowest of those {len(busy)}", f"{slowest_alone * 1000:.0f} ms alone", slowest * 1000, unit=" ms"
            ),
        ]
    return rows
