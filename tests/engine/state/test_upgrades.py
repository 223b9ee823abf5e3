import ast
import json
from dataclasses import replace
from pathlib import Path

import pytest

from engine.base.model import fields_of
from engine.state import upgrades
from engine.state.game import Game
from engine.state.upgrades.chain import Chain, Malformed
from engine.state.upgrades.step import Step, Upgrade

RENAMED = replace(
    upgrades.UPGRADES[0].renamed,
    rows={"constructions.grand-palace": "palace", "skills.charm": "wiles", "holdings.port": "harbour"},
    facts={"war-declared": "war-begun"},
    fields={"game.realms.*.works": "sites", "fact.war-declared.target": "foe", "rules.constructions.*.dos": "toil"},
)


def chain(*steps):
    return Chain([Upgrade(steps, RENAMED)], 1)


def through(upgrade, document):
    upgrade(document)
    return document


def test_a_game_says_the_latest_format():
    assert fields_of(Game)["version"].default == upgrades.FORMAT


def test_no_upgrade_imports_what_may_change():
    for path in Path(upgrades.__file__).parent.rglob("*.py"):
        imports = (node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.ImportFrom))
        ours = [node.module for node in imports if node.module.startswith("engine")]
        assert all(module.startswith((upgrades.__name__, "engine.rules.released")) for module in ours), path


def test_a_row_is_renamed_in_the_game_and_its_overrides_but_not_in_players_words():
    def game(palace, charm, port, works, dos, version):
        realm = {"name": "grand-palace", works: {"a": 1, palace: 2, "z": 3}, "orders": [{"name": palace}]}
        realm["house"] = {"investments": [{"kind": "port"}]}  # Another table's row, with the same id.
        answered = json.dumps({"options": [{"stakes": {"skills": [charm]}}]})
        beacon = {"skills": [charm], dos: 3, "effects": [{"on": [charm, "project"]}]}
        return {
            "version": version,
            "realms": {"r1": realm},
            "provinces": {"p1": {"holdings": [port]}},
            "decisions": {"gm.d1": {"terms": {"decision": answered}}},
            "overrides": {"constructions": {palace: None, "beacon": beacon}},
        }

    upgraded = through(chain().game, game("grand-palace", "charm", "port", "works", "dos", 1))
    assert json.dumps(upgraded) == json.dumps(game("palace", "wiles", "harbour", "sites", "toil", 2))


def test_a_rules_file_is_renamed_with_what_it_resets_and_removes_in_a_scenario_too():
    def written(palace, dos):
        rows = {"constructions": {palace: {dos: 1}}}
        return rows | {"reset": ["all", f"constructions.{palace}.{dos}"], "remove": f"constructions.{palace}"}

    assert through(chain().rules_file, written("grand-palace", "dos")) == written("palace", "toil")
    assert through(chain().rules_file, written("palace", "toil")) == written("palace", "toil")
    assert through(chain().scenario, {"Rules": written("grand-palace", "dos")}) == {"Rules": written("palace", "toil")}


@pytest.mark.parametrize(
    ("holder", "was", "now"),
    [
        ("r12", "works:grand-palace", "sites:palace"),
        ("r1.f2", "skills:charm", "skills:wiles"),
        ("v1", "works", "works"),
    ],
)
def test_the_ledger_follows_a_renamed_figure(holder, was, now):
    event = through(chain().event, {"kind": "changed", "facts": {"holder": holder, "figure": was}})
    assert event["facts"]["figure"] == now


def test_a_kind_of_fact_is_renamed_in_the_journal_and_the_chronicle():
    event = through(chain().event, {"kind": "war-declared", "facts": {"target": "Varn"}})
    assert event == {"kind": "war-begun", "facts": {"foe": "Varn"}}
    passage = {"phrasings": ["war-declared.2", "settled.0"], "headlines": [[9, "war-declared", "War."]]}
    expected = {"phrasings": ["war-begun.2", "settled.0"], "headlines": [[9, "war-begun", "War."]]}
    assert through(chain().passage, passage) == expected


def test_a_step_sees_the_game_as_its_own_format_saved_it():
    step = Step(game=lambda game: game.update(n=game["n"] + 1), post=lambda post, game: post["card"].append(game["n"]))
    twice = Chain([Upgrade([step], RENAMED)] * 2, 1)
    assert through(twice.game, {"n": 10}) == {"n": 12, "version": 3}
    assert through(twice.post, {"card": "[]"}) == {"card": "[10, 11]"}


def test_a_document_that_a_step_cannot_read_is_blamed_plainly():
    with pytest.raises(Malformed, match="It lacks “realms”"):
        chain(Step(game=lambda game: game["realms"])).game({})
