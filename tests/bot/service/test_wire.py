"""The bot on discord.py's own HTTP client and gateway, against the stand-in."""

import asyncio
import logging
from contextlib import asynccontextmanager
from datetime import timedelta
from itertools import pairwise

import pytest

from bot.app import create_bot
from bot.service import outbox, publishing, seats
from bot.settings import Settings
from bot.text.card import Card
from bot.ui import errors, reply
from engine import turn
from tests.support.standin import GUILD, StandIn, point_at
from tests.support.table import START


@pytest.fixture
async def standin():
    async with StandIn() as standin:
        yield standin


@pytest.fixture
def running(standin, database_url, monkeypatch, tmp_path, caplog):
    @asynccontextmanager
    async def running():
        settings = Settings(_env_file=None, database_url=database_url, backup_dir=tmp_path)
        async with create_bot(lambda: START, settings) as bot:
            point_at(standin.address, bot, monkeypatch.setattr)
            await bot.login("token")
            connection = asyncio.create_task(bot.connect())
            await bot.wait_until_ready()
            yield bot
        await connection
        assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]

    return running


@pytest.fixture
async def wired(standin, running):
    async with running() as bot:
        await standin.command(1, "game setup")
        await bot.outbox.sent()
        standin.posts.clear()
        standin.attempts.clear()
        yield standin, bot


async def campaign_id(bot):
    (only,) = await bot.games.store.on_server(GUILD)
    return only


async def post(bot, *texts):
    await bot.games.change(await campaign_id(bot), lambda change: [change.post(Card(text=text)) for text in texts])
    await bot.outbox.sent()


def texts(standin):
    return [message["embeds"][0]["description"] for message in standin.posts]


async def test_a_429_is_waited_out_and_order_is_kept(wired):
    standin, bot = wired
    standin.faults["post"] = ["429", "global 429"]
    await post(bot, "One", "Two")
    assert texts(standin) == ["One", "Two"] and len(standin.attempts["post"]) == 4
    assert all(later - earlier >= 0.09 for earlier, later in pairwise(standin.attempts["post"][:3]))


async def test_a_post_that_arrived_unanswered_is_not_repeated_even_once_its_nonce_is_forgotten(wired):
    standin, bot = wired
    standin.faults["post"] = ["no answer"]
    await post(bot, "One", "Two")
    assert texts(standin) == ["One"]
    standin.nonces.clear()
    await bot.scheduler.sweep(START + timedelta(hours=1))
    assert texts(standin) == ["One", "Two"]


async def test_posts_keep_under_the_global_rate(wired):
    standin, bot = wired
    await post(bot, *map(str, range(outbox.POSTS_A_SECOND + 11)))
    assert standin.attempts["post"][50] - standin.attempts["post"][0] > 0.9


def words(message):
    return str(message["embeds"])


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.005)


async def test_whatever_befalls_a_reply_the_change_is_made_once_and_the_player_hears_what_can_be_said(wired):
    standin, bot = wired
    outcomes = {
        "429": "Realm 0",
        "503": "Realm 1",
        "403": errors.UNDELIVERED,
        "lost": errors.UNDELIVERED,
        "no answer": "Realm 4",
    }
    for number, (fault, heard) in enumerate(outcomes.items()):
        standin.faults["callback"] = [fault]
        assert heard in words(await standin.command(100 + number, "realm found", name=f"Realm {number}")), fault
    assert len((await bot.games.read(await campaign_id(bot))).game.realms) == len(outcomes)


async def test_a_dead_interaction_is_tried_twice_and_no_more(wired):
    standin, bot = wired
    standin.faults["callback"] = ["404"] * 9
    waiting = asyncio.create_task(standin.command(1, "game schedule", days="daily"))
    await until(lambda: len(standin.attempts["callback"]) == 2)
    await post(bot, "Life goes on")
    assert len(standin.attempts["callback"]) == 2 and (await bot.games.read(await campaign_id(bot))).schedule
    waiting.cancel()


@pytest.mark.parametrize("fault", ["lost", "no answer"])
async def test_a_slow_answer_arrives_whether_or_not_its_deferral_did(wired, monkeypatch, fault):
    standin, bot = wired
    monkeypatch.setattr(reply, "PATIENCE", 0)
    standin.faults["callback"] = [fault]
    async with bot.games.lock(await campaign_id(bot)):
        answer = asyncio.create_task(standin.command(1, "game settings", wars="open"))
        await until(lambda: standin.attempts["callback"])
    assert "Settings changed" in words(await answer)


async def test_commands_are_written_only_when_they_differ(standin, running):
    async def writes_after_a_start():
        async with running():
            return len(standin.attempts["write commands"])

    assert [await writes_after_a_start(), await writes_after_a_start()] == [1, 1]
    (game,) = (command for command in standin.commands if command["name"] == "game")
    (rivals,) = (each for command in game["options"] for each in command["options"] if each["name"] == "rivals")
    del rivals["min_value"]
    assert await writes_after_a_start() == 2


@pytest.mark.parametrize(
    ("kind", "faults"), [("read", ["404"]), ("write", ["403"]), ("write", ["503"]), ("write", ["lost"] * 2)]
)
async def test_commands_that_cannot_be_published_stop_nothing_and_are_tried_later(standin, running, kind, faults):
    standin.faults[f"{kind} commands"] = faults
    async with running() as bot:
        assert "The world is made" in words(await standin.command(1, "game setup"))
        await bot.scheduler.sweep(START + publishing.RETRY - timedelta(seconds=1))
        assert not standin.commands
        await bot.scheduler.sweep(START + publishing.RETRY)
        await until(lambda: standin.commands)


async def test_an_hours_wait_to_publish_holds_up_neither_the_start_nor_the_stop(standin, running, monkeypatch):
    monkeypatch.setattr(publishing, "PATIENCE", 0.05)
    standin.faults["write commands"] = ["long 429"]
    async with running():
        await until(lambda: standin.attempts["write commands"])
        assert "The world is made" in words(await standin.command(1, "game setup"))


# simcord takes one use at a time, so what must happen at one moment is tried here.


async def test_two_gms_advancing_at_one_moment_tick_once(wired):
    standin, bot = wired
    await standin.command(2, "realm found", name="Aldmark")
    before, asked = await bot.games.read(await campaign_id(bot)), [await standin.command(gm, "tick") for gm in (1, 3)]
    replies = await asyncio.gather(
        *(standin.press(gm, card, "Advance") for gm, card in zip((1, 3), asked, strict=True))
    )
    await bot.outbox.sent()
    assert sorted("expired" in words(each) for each in replies) == [False, True]
    assert (await bot.games.read(await campaign_id(bot))).game == turn.tick(before.game, before.rules)[0]
    assert sum("Tick of 1541-05-4" in words(each) for each in standin.posts) == 1


async def test_two_players_spending_the_last_coin_at_one_moment_spend_it_once(wired):
    standin, bot = wired
    await standin.command(2, "realm found", name="Aldmark")
    await standin.command(1, "gm set", target="Aldmark", field="Coin", value="80")
    await bot.games.change(await campaign_id(bot), lambda change: seats.move(change, 3, "r1"))
    rivals = [rival.name for rival in (await bot.games.read(await campaign_id(bot))).game.rivals.values()]
    asked = {
        user: await standin.command(user, "diplomacy offer", realm=rivals[user], deal="coin", amount=80)
        for user in (2, 3)
    }
    replies = await asyncio.gather(*(standin.press(user, card, "Offer it") for user, card in asked.items()))
    assert sorted("you have 0" in words(each) for each in replies) == [False, True]
    assert (await bot.games.read(await campaign_id(bot))).game.realms["r1"].coin == 0


async def test_a_first_connection_that_gets_a_503_is_tried_again(standin, running, monkeypatch, caplog):
    monkeypatch.setattr("discord.backoff.ExponentialBackoff.delay", lambda _: 0)
    standin.faults["gateway"] = ["503", "503"]
    async with asyncio.timeout(60), running():
        assert len(standin.attempts["gateway"]) == 3
        caplog.clear()  # discord.py logs each failure.
        assert await standin.command(1, "help")


async def test_a_server_keeps_no_copy_of_the_bots_own_user(running):
    async with running() as bot:
        me = bot.get_guild(GUILD).me
        assert me._user is bot.user and me.guild_permissions.send_messages
