import pytest

from engine.gm import homebrew
from engine.gm.mistakes import Faulty
from engine.gm.references import loose_ids
from engine.rules import load_rules
from tests.support.worlds import world


def mistakes(written):
    with pytest.raises(Faulty) as raised:
        homebrew.revise({}, written)
    return dict(raised.value.mistakes)


def test_every_id_and_tag_in_the_shipped_rules_names_something():
    assert homebrew.flaws(load_rules()) == [], "A tag that the engine gives belongs in proofreading._ENGINE_TAGS."


def test_every_id_in_a_game_that_has_been_played_names_something():
    play = world(realms=2, estates=True, houses=True)
    for _ in range(12):
        play.tick()
        assert list(loose_ids(play.game, play.rules)) == []
    next(iter(play.realm.officers.values())).skills["juggling"] = 0
    play.lands()[0].neighbours.append("p999")
    assert [what[-10:] for _, what in loose_ids(play.game, play.rules)] == ["“juggling”", " id “p999”"]


def test_each_mistake_is_listed_with_its_place():
    effects = [{"figure": "test", "on": ["foster-grwth"]}, {"figure": "advantage-yield", "on": ["charm"]}]
    found = mistakes(
        {
            "civics": {"Bad Id": {"name": "corvee", "government": "monarch", "effects": effects}},
            "new_officers": {"age_dice": 5000},
            "acts": {"conjure": {"name": "Conjure", "authority": 1}},
        }
    )
    assert "Did you mean “monarchy”" in found.pop("civics.bad id.government")
    assert "Did you mean “foster-growth”" in found.pop("civics.bad id.effects[0].on")
    assert found.keys() == {
        "civics.bad id",
        "civics.bad id.name",
        "civics.bad id.effects[1].on",
        "new_officers.age_dice",
        "acts.conjure",
    }


def test_a_misspelt_row_is_not_taken_for_a_new_one():
    found = mistakes({"constructions": {"grand-palce": {"value": 3}}})
    assert "Did you mean “grand-palace”?" in found["constructions.grand-palce"]


def test_a_shipped_row_can_be_removed_unless_something_needs_it():
    assert "grand-palace" not in load_rules(homebrew.revise({}, {"remove": "constructions.grand-palace"})).constructions
    assert "governments.monarchy.civics" in mistakes({"remove": ["civics.corvee"]})
    assert "itself uses" in mistakes({"remove": ["province_types.undeveloped"]})["province_types.undeveloped"]
    assert "no civics.nothing" in mistakes({"remove": ["civics.nothing"]})["remove[0]"]
    ones = [f"events.{key}" for key, row in load_rules().events.items() if row.roll == 1]
    assert mistakes({"remove": ones})["events"] == "No row is left for a roll of 1"


def test_a_project_cannot_be_aimed_both_at_a_province_and_abroad():
    with pytest.raises(Faulty, match="takes no `trait`"):
        homebrew.revise({}, {"projects": {"sabotage": {"trait": "religion"}}})
