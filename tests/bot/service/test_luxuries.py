"""Nobody waits for another's work. The stand-in serves here, since simcord lets one command finish before the next."""

import asyncio
import threading
from functools import partial

import pytest

from bot.app import create_bot
from bot.service import seats
from bot.service.founding import new_campaign
from bot.service.jobs import answer
from bot.service.worker import Worker
from bot.settings import Settings
from cogs.orders import forecast
from tests.support.standin import StandIn, channel_of, point_at
from tests.support.table import START
from tests.support.worlds import world

BUSY, QUIET = 100, 200  # servers
GM, PLAYER = 1, 2


class Held:
    """Each of the worker's jobs waits to be let go."""

    def __init__(self):
        self.begun, self.let_go = threading.Semaphore(0), threading.Semaphore(0)

    def __call__(self, job, seconds):
        self.begun.release()
        assert self.let_go.acquire(timeout=60)
        return answer(job)

    async def one_begins(self):
        assert await asyncio.to_thread(self.begun.acquire, timeout=60)


@pytest.fixture
async def served(tmp_path, database_url, monkeypatch):
    monkeypatch.setattr(Worker, "_exchange", held := Held())
    monkeypatch.setattr(forecast, "MOST_RUNS", 1)
    monkeypatch.setattr(forecast, "FEWEST_RUNS", 1)
    settings = Settings(_env_file=None, database_url=database_url, backup_dir=tmp_path)
    async with StandIn((BUSY, QUIET)) as standin, create_bot(lambda: START, settings) as bot:
        point_at(standin.address, bot, monkeypatch.setattr)
        await bot.login("token")
        connection = asyncio.create_task(bot.connect())
        await bot.wait_until_ready()
        for server in (BUSY, QUIET):
            campaign = new_campaign(world().game, server, GM, channel_of(server))
            await bot.games.create(campaign, lambda change: seats.move(change, PLAYER, "r1"))
        yield standin, held
        held.let_go.release(100)
    await connection


def title(reply):
    return reply["embeds"][0].get("title", "")


async def order(standin, server):
    assert "Foster Growth" in str(await standin.command(PLAYER, "project", server, name="Foster Growth"))


async def test_ticks_and_orders_go_on_while_luxuries_are_held_up_and_servers_take_turns(served):
    standin, held = served
    ask = partial(standin.command, PLAYER)
    waiting = [asyncio.create_task(ask("game export", BUSY))]
    await held.one_begins()
    waiting += [asyncio.create_task(ask(path, BUSY)) for path in ("forecast", "gm preview", "game scenario")]
    waiting.append(asyncio.create_task(ask("chronicle", BUSY, book=True)))

    for server in (BUSY, QUIET):
        await order(standin, server)
        moved = await standin.press(GM, await standin.command(GM, "tick", server), "Advance", server)
        assert title(moved) == "The clock has moved"
    latest = asyncio.create_task(ask("chronicle", QUIET, book=True))
    assert title(await ask("map", QUIET))
    assert not any(task.done() for task in waiting)

    held.let_go.release(2)
    assert title(await waiting[0]) == "Export" and title(await latest) == "The book"
    assert not any(task.done() for task in waiting[1:])
    held.let_go.release(4)
    assert all(map(title, await asyncio.gather(*waiting)))


async def test_a_long_change_is_prepared_again_after_an_order_and_at_last_makes_orders_wait(served):
    standin, held = served
    ending = asyncio.create_task(
        standin.press(GM, await standin.command(GM, "game end", BUSY), "End the campaign", BUSY)
    )
    for _ in range(2):
        await held.one_begins()
        await order(standin, BUSY)
        held.let_go.release()
    await held.one_begins()
    late = asyncio.create_task(standin.command(PLAYER, "project", BUSY, name="Rouse Populace"))
    held.let_go.release()
    assert title(await ending) == "The campaign has ended"
    assert "has ended" in str(await late)
