"""Homebrew of format 1 opens and plays, though the rules have since grown and their bounds have tightened."""

import json
from pathlib import Path

import pytest
import tomli_w

from engine.gm import homebrew
from engine.gm.references import dangling
from engine.rules import _load, load_rules, shipped
from engine.rules.released import FORMAT_1_ROWS
from engine.state.upgrades import chain_from
from tests.cogs.game.test_homebrew import send
from tests.support.kept import SAVED
from tests.support.saved_list import released
from tests.support.service import export_of
from tests.support.worlds import world

# Release 0.1 accepted the removal of all these together.
REMOVABLE = (Path(__file__).parent / "engine/gm/removable_in_format_1.txt").read_text().split()
OWN_EVENT = {"name": "Our own", "roll": 10, "told": "It was ours."}


@pytest.fixture
def grown(monkeypatch):
    """Rows that we ship and format 1 did not, whichever others there are."""
    answers = {"wait": {"label": "Wait", "outcome": {"later": {"sequel": "late-tail"}}}}
    event = {"name": "A late comet", "roll": 10, "told": "It shone.", "answers": answers, "default": "wait"}
    post = next(row.split(".")[1] for row in REMOVABLE if row.startswith("posts."))
    monkeypatch.setitem(shipped()["events"], "late-comet", event)
    monkeypatch.setitem(shipped()["sequels"], "late-tail", {"name": "Its tail", "told": "It faded.", "joins": post})
    first = shipped()["events"][min(FORMAT_1_ROWS["events"])]
    monkeypatch.setitem(first, "outcome", {"realm": {"coin": 1}, "later": {"sequel": "late-tail"}})
    monkeypatch.setattr("engine.rules._read_tables", shipped)
    _load.cache_clear()
    yield post
    _load.cache_clear()


def upgraded(overrides):
    game = json.loads((SAVED / "0.1-export.json").read_bytes())["game"] | {"overrides": overrides}
    chain_from(1).game(game)
    return game["overrides"]


async def import_with(server, overrides, orders=()):
    export = json.loads((SAVED / "0.1-export.json").read_bytes())
    export["game"]["overrides"] = overrides
    export["game"]["realms"]["r1"]["orders"] += orders
    await (await server.gm("game import", file=("game.json", json.dumps(export).encode()))).press("Import")
    return await server.campaign()


def test_the_released_rows_are_those_of_the_frozen_list():
    listed = {line.removesuffix(": row") for line in released(1) if line.endswith(": row")}
    assert {f"rules.{table}.{key}" for table, keys in FORMAT_1_ROWS.items() for key in keys} == listed


async def test_homebrew_that_is_now_out_of_bounds_plays_and_can_be_corrected(server):
    lighthouse = {"name": "Lighthouse", "prosperity": 5, "enthusiasm": 5, "value": 6, "dos": 15, "skills": []}
    overrides = {"constructions": {"lighthouse": lighthouse}, "posts": {"courtier": {"skills": {"charm": 40}}}}
    order = {"id": "r1.o99", "kind": "construction", "name": "lighthouse"}
    rules = (await import_with(server, overrides, [order])).rules
    assert rules.posts["courtier"].skills["charm"] == 30 and rules.constructions["lighthouse"].skills
    await (await send(server, b'[constructions.lighthouse]\nskills = ["charm"]')).press("Apply")
    await server.tick("year")
    assert (await server.campaign()).rules.constructions["lighthouse"].skills == ("charm",)


async def test_a_gms_row_whose_id_we_now_ship_stays_exactly_theirs(grown, server):
    key = "late-comet"
    theirs = type(load_rules().events[key])(**OWN_EVENT).to_data()

    async def row():
        return (await server.campaign()).rules.events[key].to_data()

    await import_with(server, {"events": {key: OWN_EVENT}})
    assert await row() == theirs
    await (await send(server, f"[events.{key}]\nroll = 11".encode())).press("Apply")
    await (await server.gm("game import", file=("game.json", await export_of(server)))).press("Import")
    download = await (await server.gm("game rules")).files[0].read()
    assert await row() == theirs | {"roll": 11} and "changes nothing" in await send(server, download)

    await (await send(server, b'reset = ["all"]')).press("Apply")
    await (await send(server, f'[events.{key}]\nname = "Renamed"'.encode())).press("Apply")
    assert await row() == load_rules().events[key].to_data() | {"name": "Renamed"}
    await (await send(server, tomli_w.dumps({"events": {key: OWN_EVENT}}).encode())).press("Apply")
    assert await row() == theirs


def test_what_we_ship_makes_way_for_a_gms_row_of_the_same_id_or_name(grown):
    rules = load_rules(upgraded({"sequels": {"late-tail": {"name": "Ours", "told": "Ours."}}}))
    assert rules.sequels["late-tail"].joins is None and '"sequel":"late-tail"' not in rules.to_json()
    rules = load_rules(upgraded({"events": {"mine": OWN_EVENT | {"name": "a late Comet"}}}))
    assert "late-comet" not in rules.events and homebrew.flaws(rules) == []


def test_all_that_format_1_could_remove_can_still_be_removed():
    stored = {}
    for table, key in (row.split(".") for row in REMOVABLE):
        stored.setdefault(table, {})[key] = None
    for overrides in (upgraded(stored), homebrew.revise({}, {"remove": REMOVABLE})):
        rules = load_rules(overrides)
        assert dangling(rules, rules) == [] and homebrew.flaws(rules) == []
        assert [row for row in REMOVABLE if row.split(".")[1] in getattr(rules, row.split(".")[0])] == []
    world(realms=2, overrides=overrides).tick()


async def test_a_game_without_a_row_that_a_new_one_needs_is_imported_and_plays(grown, server):
    rules = (await import_with(server, {"posts": {grown: None}})).rules
    assert grown not in rules.posts and "late-tail" not in rules.sequels and "late-comet" not in rules.events
    first = rules.events[min(FORMAT_1_ROWS["events"])].outcome
    assert (first.realm, first.later) == ({"coin": 1}, None)
    assert (await server.tick("year")).text
    await (await send(server, f'reset = ["posts.{grown}"]'.encode())).press("Apply")
    assert "late-comet" in (await server.campaign()).rules.events
