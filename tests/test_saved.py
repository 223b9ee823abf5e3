"""What each release wrote, kept in tests/saved, must open in every later one.

`SAVE_RELEASE=0.2 pytest tests/test_saved.py` writes a release's database and export, from a game played under its
rules file. Never write them again once it is out: add a migration.
"""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.service import date_of, export_of, give_coin

SAVED = Path(__file__).parent / "saved"
WRITING = os.environ.get("SAVE_RELEASE")
RELEASES = sorted(path.name.removesuffix("-rules.toml") for path in SAVED.glob("*-rules.toml"))


def ids(table):
    """Each of this run's Discord ids, and the one that stands for it in a saved database."""
    named = (table.guild, table.channel, table.gm, table.ann, table.bob)
    return {str(each.id): str(9 * 10**18 + number) for number, each in enumerate(named)}


def swap(text, pairs):
    for old, new in pairs:
        text = text.replace(old, new)
    return text


async def use_rules(table, release):
    asked = await table.gm("game rules", file=("rules.toml", (SAVED / f"{release}-rules.toml").read_bytes()))
    await asked.press("Apply")


async def write(table, release):
    await table.begin(estates=True, houses=True)
    await use_rules(table, release)
    await table.ann("build", name="Beacon")
    await table.tick("year")
    await table.bob("project", name="Foster Growth")
    await table.gm("game schedule", days="Mon, Thu")
    await give_coin(table, table.ann, 1541 - (await table.ann.realm()).coin, "A legacy")
    (SAVED / f"{release}-export.json").write_bytes(await export_of(table))
    with closing(sqlite3.connect(table.bot.database.file)) as connection:
        dump = "".join(f"{line}\n" for line in connection.iterdump())
    (SAVED / f"{release}-database.sql").write_text(swap(dump, ids(table).items()), "utf-8")


async def check_and_play_on(table):
    campaign, history = await table.campaign(), table.bot.games.history
    aldmark, brennor = campaign.game.realms.values()
    assert (str(campaign.game.date), aldmark.name, aldmark.coin) == ("1542-02-4", "Aldmark", 1541)
    assert "foster-growth" in [order.name for order in brennor.orders]
    assert campaign.rules.constructions["beacon"].value == 40
    assert (await history.changes(campaign, aldmark.id, "coin", aldmark.id))[0].fact.reason == "A legacy"
    assert "Aldmark" in await table.bob("chronicle")
    await table.tick()
    assert await date_of(table) == "1542-05-4"


@pytest.mark.parametrize("release", RELEASES)
async def test_its_export_is_imported(server, release):
    if release == WRITING:
        await write(server, release)
    data = (SAVED / f"{release}-export.json").read_bytes()
    await (await server.gm("game import", file=("game.json", data))).press("Import")
    await check_and_play_on(server)


@pytest.mark.parametrize("release", RELEASES)
async def test_its_database_is_opened(server, release, tmp_path, monkeypatch):
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        dump = (SAVED / f"{release}-database.sql").read_text("utf-8")
        connection.executescript(swap(dump, ((saved, here) for here, saved in ids(server).items())))
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{tmp_path / 'old.db'}")
    await server.restart()
    assert "Coin 1541" in await server.ann("realm show")
    assert "Monday and Thursday" in await server.ann("status")
    await check_and_play_on(server)
    for _ in range(2):
        await (await server.gm("undo")).press("Undo")
    assert await date_of(server) == "1541-03-1"


@pytest.mark.parametrize("release", RELEASES)
async def test_its_rules_file_is_taken(table, release):
    await use_rules(table, release)
    assert "Beacon" in await table.ann.suggest("build", "name", "beac")
    assert (await table.campaign()).rules.constructions["grand-palace"].name == "Winter Palace"
