"""One damaged row costs only what was in it."""

import pytest
from sqlalchemy import func, select, update

from bot.store.tables import campaigns, chronicle, journal, outbox, snapshots, turns
from tests.bot.store.test_backups import seneschal
from tests.support.service import another, date_of, export_of, give_coin, rows_of


async def spoil(table, column, value, which=func.max):
    rows = column.table
    async with table.bot.database.saving() as connection:
        one = await connection.scalar(select(which(rows.c.id)))
        await connection.execute(update(rows).where(rows.c.id == one).values({column: value}))


async def plays_exports_and_deletes(table):
    for command in ("status", "report", "chronicle"):
        await table.ann(command)
    await (await table.ann("realm show")).pick("Trends")
    await table.ann("why", what="Coin")
    await table.ann("chronicle", book=True)
    await table.tick()
    other = await another(table)
    await (await other.gm("game import", file=("game.json", await export_of(table)))).press("Import")
    assert await other.game() == await table.game()
    await (await table.gm("game delete")).press("Delete")
    assert await rows_of(table) == {}


async def test_damaged_history_leaves_the_rest_to_play_export_and_delete(table):
    await table.tick()
    await table.tick()
    await spoil(table, journal.c.packed, b"rubbish")
    await give_coin(table, table.ann, 5)
    await spoil(table, journal.c.packed, b"rubbish")
    await spoil(table, chronicle.c.passage, '{"date": "15')
    await spoil(table, turns.c.began, "long ago", func.min)
    assert "without 2 damaged pages" in await table.gm("game export")
    await plays_exports_and_deletes(table)


async def test_an_undo_passes_over_a_damaged_snapshot(table):
    await table.tick()
    await table.tick()
    await spoil(table, snapshots.c.game, "{")
    asked = await table.gm("undo")
    assert "back to 1541-03-1" in asked
    await asked.press("Undo")
    assert await date_of(table) == "1541-03-1"


async def test_a_damaged_post_holds_up_no_other(table):
    await table.bot.outbox.close(0)
    await table.tick()
    await spoil(table, outbox.c.post, "{")
    await spoil(table, outbox.c.due_at, table.clock.now)
    await table.gm("game schedule", days="daily")
    await table.wait(minutes=5)
    assert "set the schedule" in table.posts()[-1]


@pytest.mark.parametrize("cut_at", ['{"id"', ',"serial"'])
async def test_a_damaged_header_is_made_again_and_the_table_is_told(table, tmp_path, cut_at):
    await table.tick()
    before = await table.campaign()
    ((stored,),) = await table.bot.database.rows(select(campaigns.c.header))
    await spoil(table, campaigns.c.header, stored[: stored.index(cut_at) + 5] + "?")
    await seneschal("backup", tmp_path / "kept.db")
    assert "Restored 1 game" in (await seneschal("restore", tmp_path / "kept.db")).output

    await table.wait(minutes=1)
    after = await table.campaign()
    assert (after.game, after.turn, after.channel) == (before.game, 1, before.channel)
    assert after.seats == (before.seats if "serial" in cut_at else {}) and after.serial > before.serial
    assert "Some settings may be lost" in table.posts()[-2]
    await table.gm("gm seat", player=table.ann, realm="Aldmark")
    await plays_exports_and_deletes(table)
