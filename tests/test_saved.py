"""What each release wrote, kept in tests/saved, must open in every later one. If it does not, write an upgrade."""

import hashlib
import json
import sqlite3
import zlib
from contextlib import closing

import pytest

from engine.core.play import Play
from engine.realms.founding import found
from tests.support.kept import FORMAT_1, SAVED
from tests.support.service import date_of, outlines_of

RELEASES = sorted(path.name.removesuffix("-rules.toml") for path in SAVED.glob("*-rules.toml"))
UNRELEASED = "format-2"
CHECKSUMS = {
    "0.1-database.sql": "7bf39d5c1407af03",
    "0.1-export.json": "b8fe7e2c93f733a0",
    "0.1-rules.toml": "7177c3738262fe75",
    "format-1/database.sql.gz": "e09e80263a1b2f9a",
    "format-1/export.json.gz": "1a2941fa53d3e298",
    "format-1/rules.toml": "263afc38853bfc21",
    "format-1/scenario.toml": "a162ff784351fc1d",
    "format-1/seen.json.gz": "c43d8f4edf036ab8",
}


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


async def check_and_play_on(table):
    campaign, history = await table.campaign(), table.bot.games.history
    aldmark, brennor = campaign.game.realms.values()
    assert (str(campaign.game.date), aldmark.name, aldmark.coin) == ("1542-02-4", "Aldmark", 1541)
    assert "foster-growth" in [order.name for order in brennor.orders]
    assert campaign.rules.constructions["beacon"].value == 40
    shapes = (await outlines_of(table)).shapes
    hexes = {shape.position for shape in shapes if len(shape.patches[0][0]) == 24}
    assert hexes == {place.position for place in (*campaign.game.provinces.values(), *campaign.game.uncharted)}
    latecomer = found(Play(campaign.game.copied(), campaign.rules), "Latecomer", make_room=False)
    assert sorted(filter(None, latecomer.relations.values())) == [-2, 3, 3]
    assert (await history.changes(campaign, aldmark.id, "coin", aldmark.id))[0].fact.reason == "A legacy"
    assert "Aldmark" in await table.bob("chronicle")
    await table.tick()
    assert await date_of(table) == "1542-05-4"


@pytest.mark.parametrize("release", RELEASES)
async def test_its_export_is_imported(server, release):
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


def test_no_kept_file_is_rewritten():
    files = (path for path in SAVED.rglob("*") if path.suffix in (".gz", ".json", ".sql", ".toml"))
    files = (path for path in files if path.parent.name != UNRELEASED)
    found = {path.relative_to(SAVED).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()[:16] for path in files}
    assert found == CHECKSUMS, "Kept saves stand for games that people have. Put the file back, and write an upgrade."


def test_format_1_holds_every_kind_of_fact_order_and_decision_that_it_had():
    pages = FORMAT_1.raw_database.execute("SELECT packed FROM journal")
    facts = {event["kind"] for (packed,) in pages for event in json.loads(zlib.decompress(packed))}
    games = [json.loads(game) for (game,) in FORMAT_1.raw_database.execute("SELECT game FROM campaigns")]
    orders = [order for game in games for realm in game["realms"].values() for order in realm["orders"]]
    assert len(facts) == 242
    assert len({order["kind"] for order in orders}) == 26
    assert len({order["name"] for order in orders if order["kind"] == "house"}) == 12
    assert len({decision["kind"] for game in games for decision in game["decisions"].values()}) == 17
