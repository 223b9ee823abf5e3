import asyncio
import sqlite3
from contextlib import aclosing, closing

import discord
from sqlalchemy import select
from typer.testing import CliRunner

from bot.host import maintenance
from bot.store.database import Database
from bot.store.tables import metadata
from tests.support.service import date_of, export_of, seasons_posted


async def seneschal(*arguments, database=None):
    env = {"DATABASE_URL": database} if database else None
    return await asyncio.to_thread(CliRunner().invoke, maintenance.app, list(map(str, arguments)), env=env)


async def everything(url):
    async with aclosing(Database(url)) as database:
        return [await database.rows(select(table).order_by(*table.primary_key)) for table in metadata.sorted_tables]


async def test_one_backup_a_day_and_the_oldest_are_pruned(table, monkeypatch):
    monkeypatch.setenv("BACKUPS_KEPT", "2")
    await table.restart()
    assert (await seneschal("backup")).exit_code == 0
    for _ in range(6):
        await table.wait(hours=12)
    first, second, by_hand = sorted(path.name for path in table.bot.backups.folder.iterdir())
    assert first.endswith("auto-2026-01-07.db") and second.endswith("auto-2026-01-08.db") and "saved" in by_hand


async def test_a_backup_that_cannot_be_written_stops_no_tick_and_is_tried_hourly(table):
    table.bot.backups.folder.write_text("A file, where the folder should be.")
    await table.gm("game schedule", days="daily")
    with table.expecting_errors() as errors:
        await table.wait(hours=6)
        await table.wait(minutes=59)
    assert (len(errors), await date_of(table)) == (1, "1541-05-4")
    table.bot.backups.folder.unlink()
    await table.wait(minutes=1)
    assert list(table.bot.backups.folder.iterdir())


async def test_a_restore_brings_the_games_back_and_keeps_what_it_replaced(table, tmp_path, database_url):
    await table.tick()
    saved, file = await table.game(), tmp_path / "kept.db"
    assert "Backed up" in (await seneschal("backup", file)).output
    assert (await seneschal("backup", file)).exit_code != 0
    await table.tick()
    from_the_lost_days, latest = await table.gm("tick"), await everything(database_url)

    (tmp_path / "cut.db").write_bytes(file.read_bytes()[:20_000])
    for bad, why in (("cut.db", "damaged"), ("none.db", "no file")):
        result = await seneschal("restore", tmp_path / bad)
        assert result.exit_code == 1 and why in result.output
    assert await everything(database_url) == latest

    assert "Restored 1 game" in (await seneschal("restore", file)).output
    assert await table.game() == saved
    (replaced,) = table.bot.backups.folder.glob("*before-restoring*.db")
    assert await everything(f"sqlite:///{replaced}") == latest
    await table.tick()
    assert "expired" in await from_the_lost_days.press("Advance")


async def test_a_restore_replaces_a_damaged_file(table, tmp_path):
    await seneschal("backup", tmp_path / "kept.db")
    (tmp_path / "live.db").write_bytes(b"not a database" * 100)
    result = await seneschal("restore", tmp_path / "kept.db", database=f"sqlite:///{tmp_path / 'live.db'}")
    assert "Restored 1 game" in result.output and "live-damaged" in result.output


async def test_a_sqlite_database_is_copied_whole_and_played_on(table, tmp_path, new_database, monkeypatch):
    await table.gm("game schedule", days="daily")
    await table.tick()
    await seneschal("backup", tmp_path / "source.db")
    source, target = f"sqlite:///{tmp_path / 'source.db'}", await new_database()

    assert "Copied 1 game" in (await seneschal("copy", target, database=source)).output
    assert await everything(target) == await everything(source)
    assert "already holds games" in (await seneschal("copy", target, database=source)).output

    monkeypatch.setenv("DATABASE_URL", target)
    await table.restart()
    await table.wait(days=2)
    assert seasons_posted(table) == ["1541-05-4", "1541-08-4"]


async def test_a_restored_game_pauses_and_its_table_is_told(table, tmp_path):
    await table.gm("game schedule", days="daily")
    await seneschal("backup", tmp_path / "kept.db")
    await table.ann("project", name="Foster Growth")
    await table.wait(hours=7)
    assert "paused" in (await seneschal("restore", tmp_path / "kept.db")).output
    await table.restart()
    await table.wait(days=2)
    assert (await date_of(table), seasons_posted(table)) == ("1541-03-1", ["1541-05-4"])
    told = table.posts()[-1]
    assert "restored" in told and set(told.pinged) == {table.gm.id, table.ann.id, table.bob.id}
    await table.gm("game resume")
    await table.wait(hours=11)
    assert await date_of(table) == "1541-03-1"


async def test_a_restore_closes_the_rooms_that_later_players_were_let_into(table, tmp_path):
    await (await table.ann("realm channel")).press("Make a private thread")
    await seneschal("backup", tmp_path / "kept.db")
    await table.gm("gm seat", player=table.bob, realm="Aldmark")
    await seneschal("restore", tmp_path / "kept.db")
    await table.restart()
    await table.ann("project", name="Sabotage", target="Brennor")
    await table.wait(seconds=1)
    assert not any("Sabotage" in post for post in table.posts(table.channel.threads[0]))
    assert "Make a private thread" in (await table.ann("realm channel")).buttons


async def test_a_deleted_game_and_a_killed_backup_age_out(table, monkeypatch):
    monkeypatch.setenv("BACKUPS_KEPT", "2")
    await table.restart()
    await table.wait(days=1)
    folder = table.bot.backups.folder
    (folder / ".unfinished-killed").mkdir()
    (folder / ".unfinished-killed" / "backup.db").write_text("Aldmark")
    await (await table.gm("game delete")).press("Delete")
    for _ in range(2):
        await table.wait(days=1)
    assert [b"Aldmark" in file.read_bytes() for file in folder.rglob("*") if file.is_file()] == [False, False]


async def test_a_damaged_page_spoils_no_backup_and_the_rest_is_salvaged(table, tmp_path, monkeypatch):
    await table.tick()
    await table.tick()
    live, game = tmp_path / "live.db", await table.game()
    await seneschal("backup", live)
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{live}")
    monkeypatch.setenv("BACKUPS_KEPT", "1")
    await table.restart()
    await table.wait(days=1)
    (sound,) = table.bot.backups.folder.glob("live-*")
    await table.bot.database.aclose()
    with closing(sqlite3.connect(live)) as connection:
        ((page,),) = connection.execute("SELECT packed FROM journal WHERE turn = 0 ORDER BY id DESC LIMIT 1")
    data = live.read_bytes()
    start = max(data.find(page[:30]), data.find(page[30:60])) // 4096 * 4096
    live.write_bytes(data[:start] + bytes(4096) + data[start + 4096 :])

    await table.restart()
    table.bot.application.owner = discord.Object(table.bob.id)
    with table.expecting_errors() as errors:
        await table.wait(days=1)
        await table.wait(days=1)
    assert list(table.bot.backups.folder.glob("live-*")) == [sound]
    assert len(errors) == 2 and "restore --salvage" in str(errors[0].exc_info[1])
    assert ["is damaged" in message.content for message in table.bob.actor.user.dm_channel.history()] == [True, True]
    assert "is damaged" in (await seneschal("backup")).output

    await table.bot.database.aclose()
    assert "--salvage" in (await seneschal("restore", live)).output
    assert "Lost from journal" in (await seneschal("restore", "--salvage", live)).output
    await table.restart()
    assert await table.game() == game and await export_of(table)
    await table.tick()
    await table.wait(days=1)
    assert not sound.exists()
