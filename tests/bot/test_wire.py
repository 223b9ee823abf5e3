"""The bot on discord.py's own HTTP client and gateway, against the stand-in."""

import asyncio
from datetime import timedelta
from itertools import pairwise

import pytest

from bot import outbox
from bot.app import create_bot
from bot.settings import Settings
from bot.text.card import Card
from tests.standin import GUILD, StandIn, point_at
from tests.table import START


@pytest.fixture
async def wired(database_url, monkeypatch):
    async with (
        StandIn() as standin,
        create_bot(lambda: START, Settings(_env_file=None, database_url=database_url)) as bot,
    ):
        point_at(standin.address, bot, monkeypatch.setattr)
        await bot.login("token")
        connection = asyncio.create_task(bot.connect())
        await bot.wait_until_ready()
        await standin.command(1, "game setup")
        await bot.outbox.sent()
        standin.posts.clear()
        standin.attempts.clear()
        yield standin, bot
    await connection


async def post(bot, *texts):
    await bot.games.change(GUILD, lambda change: [change.post(Card(text=text)) for text in texts])
    await bot.outbox.sent()


def texts(standin):
    return [message["embeds"][0]["description"] for message in standin.posts]


async def test_a_429_is_waited_out_and_order_is_kept(wired):
    standin, bot = wired
    standin.faults = ["429", "global 429"]
    await post(bot, "One", "Two")
    assert texts(standin) == ["One", "Two"] and len(standin.attempts) == 4
    assert all(later - earlier >= 0.09 for earlier, later in pairwise(standin.attempts[:3]))


async def test_a_post_that_arrived_unanswered_is_not_repeated_even_once_its_nonce_is_forgotten(wired):
    standin, bot = wired
    standin.faults = ["no answer"]
    await post(bot, "One", "Two")
    assert texts(standin) == ["One"]
    standin.nonces.clear()
    await bot.scheduler.sweep(START + timedelta(hours=1))
    assert texts(standin) == ["One", "Two"]


async def test_posts_keep_under_the_global_rate(wired):
    standin, bot = wired
    await post(bot, *map(str, range(outbox.POSTS_A_SECOND + 11)))
    assert standin.attempts[50] - standin.attempts[0] > 0.9
