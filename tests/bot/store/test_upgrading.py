import json
import sqlite3
import zlib
from contextlib import aclosing, closing
from datetime import UTC, datetime

import pytest
from sqlalchemy import text

from bot.model.journal import Page, unpack
from bot.model.passage import Passage
from bot.service.backups import Backups
from bot.service.restoring import restore
from bot.settings import read_settings
from bot.store import copying, schema
from bot.store.database import Database
from engine.state import upgrades
from engine.state.game import Game
from engine.state.upgrades.step import Step, Upgrade
from tests.support.kept import SAVED

POST = json.dumps({"card": '{"text":"Waiting"}', "serial": 0})


def format_1(folder, *statements):
    with closing(sqlite3.connect(folder / "old.db")) as connection:
        connection.executescript((SAVED / "0.1-database.sql").read_text("utf-8") + ";".join(statements))
    return folder / "old.db"


async def copied(path, database):
    async with aclosing(Database.at(path)) as source:
        assert await copying.copy(source, database) == 1


async def values(database, column, table):
    return [row[0] for row in await database.rows(text(f"SELECT {column} FROM {table} ORDER BY id"))]


@pytest.fixture
async def database(database_url):
    async with aclosing(Database(database_url)) as opened:
        yield opened


@pytest.mark.parametrize("way", ["copied", "restored"])
async def test_every_document_of_format_1_opens(way, database, tmp_path):
    old = format_1(tmp_path, f"UPDATE outbox SET post = '{POST}' WHERE id = (SELECT max(id) FROM outbox)")
    if way == "copied":
        await copied(old, database)
        await schema.migrate(database)
    else:
        await restore(Backups(database, read_settings()), old, datetime(2026, 1, 1, tzinfo=UTC))
    games = [*await values(database, "game", "campaigns"), *await values(database, "game", "snapshots")]
    assert [Game.from_json(game).version for game in games] == [2, 2]
    assert any(Passage.model_validate_json(each).map_note for each in await values(database, "passage", "chronicle"))
    pages = await values(database, "packed", "journal")
    assert await values(database, "figures", "journal") == [Page.of(unpack(page)).figures for page in pages]
    (waiting,) = (json.loads(post) for post in await values(database, "post", "outbox") if "Waiting" in post)
    assert waiting["serial"] == 1


async def test_a_row_that_cannot_be_read_is_kept_and_stops_nothing(database, tmp_path, caplog):
    damage = [
        ("campaigns", "game", "'[]'"),
        ("snapshots", "game", "'{'"),
        ("journal", "packed", "x'00'"),
        ("chronicle", "passage", "'['"),
    ]
    broken = (f"UPDATE {t} SET {c} = {value} WHERE rowid = (SELECT min(rowid) FROM {t})" for t, c, value in damage)
    await copied(format_1(tmp_path, *broken), database)
    await schema.migrate(database)
    assert [(await values(database, column, table))[0] for table, column, _ in damage] == ["[]", "{", b"\0", "["]
    assert unpack((await values(database, "packed", "journal"))[-1])
    assert caplog.text.count("is left as it was") == len(damage)


async def test_text_that_is_not_utf_8_stops_nothing(tmp_path):
    old = format_1(
        tmp_path, "UPDATE snapshots SET game = CAST(x'ff' AS TEXT) WHERE id = (SELECT min(id) FROM snapshots)"
    )
    async with aclosing(Database.at(old)) as database:
        await schema.migrate(database)
        assert (await values(database, "hex(game)", "snapshots"))[0] == "FF"
        assert Game.from_json(*await values(database, "game", "campaigns"))


async def test_history_that_an_import_replaced_is_read_beside_its_own_game(tmp_path, monkeypatch):
    step = Step(event=lambda event, game: event.update(seed=game["seed"]))
    monkeypatch.setattr(upgrades, "UPGRADES", [Upgrade([step], upgrades.UPGRADES[0].renamed)])
    old = format_1(
        tmp_path,
        """UPDATE snapshots SET unseated = '{}', game = '{"seed": 1}' WHERE turn = 0""",
        """UPDATE campaigns SET game = '{"seed": 2}'""",
    )
    async with aclosing(Database.at(old)) as database:
        await schema.migrate(database)
        rows = await database.rows(text("SELECT turn, packed FROM journal"))
    seen = {(turn > 0, event["seed"]) for turn, packed in rows for event in json.loads(zlib.decompress(packed))}
    assert seen == {(False, 1), (True, 2)}
