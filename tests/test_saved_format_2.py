"""The kept saves of format 2 open whole and play on. Nothing here leans on a rule's number, since those may change."""

import json
import zlib

import pytest

from bot.model.archive import Archive
from bot.model.journal import read_events
from engine.state.upgrades import chain_from
from tests.support.images import shows
from tests.support.kept import FORMAT_2, lines_lost
from tests.support.reports import about, whole_report
from tests.support.service import date_of, import_, outlines_of

RAW = FORMAT_2.raw_database


@pytest.fixture
async def coast(server, monkeypatch, tmp_path):
    return (await FORMAT_2.open_database(server, monkeypatch, FORMAT_2.write_database(tmp_path / "kept.db")))["both"]


@pytest.fixture
def isles(coast):
    return coast.moved_to(coast.channels["isles"])


def column(name, table, campaign_id):
    return [value for (value,) in RAW.execute(f"SELECT {name} FROM {table} WHERE campaign_id = ?", [campaign_id])]


def leaves(value, path=""):
    if not isinstance(value, dict | list):
        return {(path, value)}
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    return set().union(*(leaves(part, f"{path}.{key}") for key, part in parts))


def values_lost(written, rewritten):
    return leaves(written) - leaves(json.loads(rewritten))


def test_it_holds_one_of_everything_that_format_2_added():
    tables = [name for (name,) in RAW.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    assert [name for name in tables if not RAW.execute(f"SELECT 1 FROM {name}").fetchone()] == []
    rows = RAW.execute("SELECT header, game FROM campaigns ORDER BY number")
    (_, isles), (header, coast) = (map(json.loads, row) for row in rows)
    aldmark, brennor = coast["realms"].values()

    assert isles["outlines"] and isles["ahead"] and isles["foreseen"]
    assert all(header[key] for key in ("name", "rooms", "threads", "scenes", "invitations", "requests", "deadline"))
    assert all(coast[key] for key in ("done", "overrides", "storylines", "drafts", "memories", "figures", "homelands"))
    assert coast["setting"]["words"] and coast["crises"]["current"]["round"] and coast["affairs"]["wars"]
    assert [treaty["secret"] for treaty in coast["treaties"].values()] == [False, True] and coast["covert"]["pacts"]
    assert any(rival["design"] for rival in coast["rivals"].values())
    assert aldmark["emblem"] and brennor["renown"]
    assert {ambition["sworn"] for ambition in aldmark["ambitions"].values()} == {False, True}
    assert {"deploy", "project", "construction"} <= {order["kind"] for order in aldmark["orders"]}
    assert {"crisis", "event", "petition", "treaty"} <= {one["kind"] for one in coast["decisions"].values()}


async def test_every_value_is_read_back_and_what_was_shown_is_still_shown(coast, isles):
    for table in (coast, isles):
        campaign, chain = await table.campaign(), chain_from(2)
        stored = RAW.execute("SELECT header, game FROM campaigns WHERE id = ?", [campaign.id]).fetchone()
        header, game = map(json.loads, stored)
        chain.game(game)
        chain.campaign(header)
        assert not values_lost(game, campaign.game.to_json())
        assert not values_lost(header, campaign.model_dump_json())

        archive = Archive(**vars(await table.bot.games.history.stored(campaign.id)))
        events = sum(len(json.loads(zlib.decompress(page))) for page in column("packed", "journal", campaign.id))
        assert sum(len(read_events(zlib.decompress(page))) for page in archive.pages()) == events > 0
        assert len(archive.chronicle()) == len(column("passage", "chronicle", campaign.id))
        shapes = {shape.position for shape in (await outlines_of(table)).shapes}
        assert shapes >= {province.position for province in campaign.game.provinces.values()}

    for step in FORMAT_2.seen["shown"]:
        assert not lines_lost(step["text"], (await coast.take(step)).text), step["command"]
    assert await shows(await coast.bob("realm show", realm="Aldmark"), "gold")

    await (await coast.ann("forget")).press("Forget me")
    assert "Salt and iron" not in await coast.bob("realm show", realm="Aldmark"), "her words were known to be hers"


async def test_all_that_was_waiting_is_sent_answered_and_carried_out(coast):
    await coast.wait(hours=1)
    for post, was in zip(coast.posts(), FORMAT_2.seen["posts"], strict=True):
        assert not lines_lost(was["text"], post.text) and len(post.files) == was["pictures"]

    assert "signed The Gift" in await (await about(coast.bob, "The Gift")).press("Accept")
    asked = {key for key, one in (await coast.game()).decisions.items() if one.due}
    waiting = {order.id for order in (await coast.ann.realm()).orders if order.kind != "construction"}
    await coast.wait(days=4)
    assert await date_of(coast) == "1493-05-4"
    assert not waiting & {order.id for order in (await coast.ann.realm()).orders}
    assert not asked & set((await coast.game()).decisions)
    assert "For the granaries!" in await whole_report(coast.ann)
    assert any("Aldmark" in post for post in coast.posts(coast.channels["Council of Aldmark"]))


async def test_old_ticks_are_undone_and_undone_ones_are_played_again(coast, isles):
    for date in ("1492-11-4", "1492-08-4", "1492-06-1"):
        await (await coast.gm("undo")).press("Undo")
        assert await date_of(coast) == date

    assert "Lys bows to nobody" not in await isles.gm("chronicle")
    await isles.tick()
    assert "Lys bows to nobody" in await isles.gm("chronicle")


async def test_the_export_is_imported_whole_and_plays_on(server):
    await import_(server, export := FORMAT_2.read("export.json.gz"))
    chain_from(2).game(game := json.loads(export)["game"])
    assert not values_lost(game, (await server.game()).to_json())
    assert await shows(await server.gm("realm show", realm="Aldmark"), "gold")
    assert "The herring came early" in await server.gm("chronicle", year=1492)
    assert "Thaw 1493" in await server.tick()


async def test_the_scenario_is_imported_and_plays_on(server):
    await (await server.gm("game import", file=("world.toml", FORMAT_2.read("scenario.toml.gz")))).press("Import")
    campaign = await server.campaign()
    aldmark, _ = campaign.game.realms.values()
    assert "Salt and iron" in aldmark.motto and campaign.game.figures[aldmark.id]["regency"] == 6
    assert "lighthouse" in campaign.rules.constructions and campaign.game.affairs.wars_of(aldmark.id)
    assert "Thaw 1493" in await server.tick()


async def test_the_rules_file_is_taken(table):
    await (await table.gm("game rules", file=("rules.toml", FORMAT_2.read("rules.toml")))).press("Apply")
    rules = (await table.campaign()).rules
    assert (rules.new_realm.coin, rules.constructions["lighthouse"].value) == (400, 60)
    assert "green-star" in rules.events and "great-bank-breaks" not in rules.events
