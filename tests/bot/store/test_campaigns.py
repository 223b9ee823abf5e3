import asyncio
import threading
from contextlib import asynccontextmanager

import pytest
from msgspec.structs import asdict
from sqlalchemy import event
from sqlalchemy.exc import OperationalError

from bot.app import create_bot
from bot.model.change import Change
from bot.service.founding import new_campaign
from bot.service.games import Stale
from bot.settings import Settings
from bot.text.card import Card
from engine.base.calendar import Date
from engine.base.refusal import Refusal
from engine.core import ledger
from tests.support.service import another, date_of, export_of, give_coin, rows_of, seasons_posted


@asynccontextmanager
async def second_process(**settings):
    """Another bot on the same database, which shares no lock with the first."""
    bot = create_bot(settings=Settings(**settings))
    bot.outbox.send_soon = bot.games._posted = lambda *_: None  # It has no connection to Discord.
    try:
        yield bot
    finally:
        await bot.close()


async def test_a_refusal_or_a_stale_serial_saves_nothing(table):
    before = await table.campaign(), await rows_of(table)

    def refuse(change):
        ledger.change(change.play, change.play.realms()[0], "coin", 5, "A gift")
        change.campaign.seats.clear()
        change.post(Card(text="News"))
        change.log(1, "did something")
        raise Refusal("No.")

    with pytest.raises(Refusal, match="No"):
        await table.change(refuse)
    with pytest.raises(Stale):
        await table.bot.games.change(await table.campaign_id(), refuse, serial=before[0].serial - 1)
    assert (await table.campaign(), await rows_of(table)) == before


async def test_work_toward_the_answer_is_done_on_the_loop_and_only_for_the_attempt_that_is_saved(table):
    games, campaign_id, done = table.bot.games, await table.campaign_id(), []

    async with second_process() as other:

        async def overtaken_once(change):
            done.append("attempt")
            change.while_saving = lambda: done.append(threading.current_thread())
            if len(done) == 1:
                await other.games.change(campaign_id, lambda _: None)

        await games.apply(campaign_id, overtaken_once)
    assert done == ["attempt", "attempt", threading.current_thread()]


async def test_two_processes_cannot_spend_the_same_coin(table):
    realm = await table.ann.realm()
    await give_coin(table, table.ann, 80 - realm.coin)

    def spend(change):
        purse = change.play.game.realms[realm.id]
        if purse.coin < 10:
            raise Refusal("Too poor.")
        return ledger.change(change.play, purse, "coin", -10, "Spending")

    campaign_id = await table.campaign_id()
    async with second_process() as other:
        spending = (bot.games.change(campaign_id, spend) for bot in (table.bot, other) * 6)
        results = await asyncio.gather(*spending, return_exceptions=True)
    assert (results.count(-10), (await table.ann.realm()).coin) == (8, 0)
    changes = await table.bot.games.history.changes(await table.campaign(), realm.id, "coin", realm.id, limit=8)
    assert [change.fact.after for change in changes] == list(range(0, 80, 10))


async def test_an_overlapping_restart_ticks_once(table):
    await table.gm("game schedule", days="daily")
    deadline = (await table.campaign()).deadline
    campaign_id = await table.campaign_id()
    async with second_process() as other:
        await asyncio.gather(*(bot.scheduler.attend(campaign_id, deadline) for bot in (table.bot, other)))
    await table.wait()
    assert (await date_of(table), seasons_posted(table)) == ("1541-05-4", ["1541-05-4"])


async def test_an_extension_saved_by_another_process_while_a_tick_is_computed_holds(table, monkeypatch):
    await table.gm("game schedule", days="daily")
    deadline = (await table.campaign()).deadline
    async with second_process() as other:
        compute = other.games.compute

        async def interrupted(fn):
            await table.gm("game extend", hours=1)
            return await compute(fn)

        monkeypatch.setattr(other.games, "compute", interrupted)
        await other.scheduler.attend(await table.campaign_id(), deadline)
    assert await date_of(table) == "1541-03-1"


async def test_each_process_ticks_only_its_own_shards(table):
    table.env.backend.advance_clock(0.001)  # A server's shard comes from the millisecond that it was made in.
    other = await another(table)
    await other.gm("game setup")
    for each in (table, other):
        await each.gm("game schedule", days="daily")
    deadline = (await table.campaign()).deadline
    for each, dates in ((table, ["1541-05-4", "1541-03-1"]), (other, ["1541-05-4", "1541-05-4"])):
        async with second_process(shard_count=2, shard_ids=[(each.guild.id >> 22) % 2]) as process:
            await process.scheduler.sweep(deadline)
        assert [await date_of(table), await date_of(other)] == dates


async def test_a_full_disk_at_any_point_of_a_ticks_save_leaves_the_game_as_it_was(table):
    await table.tick()
    before = await table.campaign(), await rows_of(table)
    writes_left = 0

    def fill_up(connection, cursor, statement, *_):
        nonlocal writes_left
        if statement.startswith(("INSERT", "UPDATE campaigns")) and (writes_left := writes_left - 1) == -1:
            raise OperationalError(statement, None, OSError("database or disk is full"))

    engine = table.bot.database._backend.engine
    event.listen(engine, "before_cursor_execute", fill_up)
    for allowed in range(20):
        writes_left = allowed
        with table.expecting_errors():
            reply = await (await table.gm("tick")).press("Advance")
        if "went wrong" not in reply:
            break
        assert (await table.campaign(), await rows_of(table)) == before
    assert allowed >= 6 and seasons_posted(table) == ["1541-05-4", "1541-08-4"]


async def test_a_disk_that_stays_full_is_told_once_and_tried_slowly(table):
    await table.gm("game schedule", days="daily")
    before, attempts = len(table.posts()), []

    def full(connection, cursor, statement, *_):
        if statement.startswith(("INSERT", "UPDATE", "DELETE")):
            attempts.append(table.clock.now)
            raise OperationalError(statement, None, OSError("database or disk is full"))

    engine = table.bot.database._backend.engine
    event.listen(engine, "before_cursor_execute", full)
    table.clock.now = (await table.campaign()).deadline
    with table.expecting_errors():
        for _ in range(7):
            await table.wait(minutes=1)
    (told,) = table.posts()[before:]
    assert "could not be saved" in told and told.pinged == [table.gm.id]
    assert len(set(attempts)) == 2

    event.remove(engine, "before_cursor_execute", full)
    await table.wait(minutes=5)
    assert seasons_posted(table) == ["1541-05-4"]


async def test_history_is_read_by_tick_realm_figure_and_year(table):
    history, aldmark, brennor = table.bot.games.history, (await table.ann.realm()).id, (await table.bob.realm()).id
    for reason in ("First", "Second"):
        await give_coin(table, table.ann, 1, reason)
        await table.tick("year" if reason == "First" else "month")
    await give_coin(table, table.ann, 1, "Third")
    campaign = await table.campaign()

    first, last = await history.tick_at(campaign, Date(1541, 8)), await history.tick_at(campaign)
    assert (str(first.ended), str(last.ended)) == ("1542-02-4", "1542-03-4")
    assert await history.tick_at(campaign, first.ended) == first
    assert await history.tick_at(campaign, Date(1600, 1)) is None
    for realm, gifts in ((aldmark, ["First"]), (brennor, []), (None, [])):
        reasons = [asdict(event.fact).get("reason") for event in await history.events(campaign, first.turn, realm)]
        assert [reason for reason in reasons if reason in ("First", "Second", "Third")] == gifts
    assert (await history.changes(campaign, aldmark, "coin", aldmark))[0].fact.reason == "Third"
    assert await history.changes(campaign, aldmark, "coin", brennor) == []

    passages = await history.passages(campaign)
    assert await history.passages(campaign, offset=1, limit=1) == passages[1:2]
    assert await history.passages(campaign, about="r1_") == []
    assert {passage.date.game_year for passage in await history.passages(campaign, year=1541)} == {1541}


async def test_the_game_that_an_import_replaced_is_dropped_once_no_undo_can_reach_it(table):
    data = await export_of(table)
    await table.tick("month")
    await (await table.gm("game import", file=("game.json", data))).press("Import")
    for _ in range(11):
        await table.tick("month")
    assert (await rows_of(table))["turns"] == 12
    await table.tick("month")
    assert (await rows_of(table))["turns"] == 12
    await (await table.gm("undo")).press("Undo")
    await (await table.gm("game delete")).press("Delete")
    assert await rows_of(table) == {}


async def test_closing_leaves_no_thread_behind(server):
    await server.bot.close()
    before = set(threading.enumerate())
    await server.restart()
    await server.begin()
    await server.tick()
    await server.wait(days=1)
    await server.bot.close()
    left = [thread for thread in set(threading.enumerate()) - before if not thread.name.startswith("asyncio")]
    assert not left

    await server.game()  # As a command would that was still running.
    for thread in set(threading.enumerate()) - before:
        if not thread.name.startswith("asyncio"):
            thread.join(5)
            assert not thread.is_alive()


async def test_every_campaign_is_listed_once_however_many_batches_it_takes(table, monkeypatch):
    monkeypatch.setattr("bot.store.campaigns._BATCH", 2)
    store, game, servers = table.bot.games.store, await table.game(), [101, 102, 103, 104]
    for server in servers:
        await store.create(Change(new_campaign(game, server, 1, 2), table.clock()))
    assert sorted([each.guild_id async for each in store.listed()]) == [*servers, table.guild.id]
