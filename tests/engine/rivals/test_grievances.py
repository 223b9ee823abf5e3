import pytest

from engine.core import memory
from engine.rivals import asked, grievances
from engine.rules import load_rules
from engine.state.memory import Did
from tests.support.arena import Arena
from tests.support.worlds import world

RULES = load_rules()


def wronged(a, *deeds):
    for number, did in enumerate(deeds, 1):
        memory.remember(a.play, a.rival, a.realm, did, f"wrong {number}")
    grievances.raise_grievances(a.play)
    return a.play.game.decisions


def test_the_second_wrong_brings_a_decision_that_names_both_and_comes_once():
    a = Arena("pious")
    assert not wronged(a, Did.RAID, Did.REFUSAL, Did.GIFT)
    memory.remember(a.play, a.rival, a.realm, Did.DENUNCIATION, "the sermon")
    assert wronged(a) and "wrong 1 in 1541 and the sermon in 1541" in a.decision.text
    a.answer("proclaim")
    assert a.affairs.claim("r1", a.rival.id).just and a.feeling == -1
    a.play.game.date = a.play.date.next_turn(12)
    assert not wronged(a)
    assert wronged(a, Did.RAID, Did.RAID)


def test_an_enemy_is_answered_in_the_field():
    a = Arena("expansionist")
    a.war(a.rival, a.realm)
    assert not wronged(a, Did.RAID, Did.RAID)


def test_no_answer_takes_anything_from_another_player():
    game = world(realms=2)
    for _ in range(2):
        memory.remember(game, game.second, game.realm, Did.PLOT, "the sabotage")
    grievances.raise_grievances(game)
    [decision] = game.game.decisions.values()
    assert [option.key for option in decision.options] == ["remedy", "proclaim", "bear"]
    assert not RULES.grievances[decision.terms.row].remedy.on_rival


@pytest.mark.parametrize("key", RULES.grievances)
def test_each_remedy_comes_in_its_turn_and_does_something(key):
    a, row = Arena("pious"), RULES.grievances[key]
    for other in RULES.grievances.keys() - {key}:
        asked.note(a.play, a.realm, f"grievance:{other}")
    wronged(a, *[next(iter(row.over), Did.RAID)] * 2)
    assert a.decision.row == f"grievances.{key}" and "$" not in str(a.decision.to_data(exclude={"options"}))
    realm, rival = a.realm.to_data(exclude={"coin"} if row.remedy.cost else None), a.rival.altered()
    unrest = [province.unrest for province in a.play.lands()]
    a.play.load("decision", 1)
    a.answer("remedy")
    assert any(getattr(a.rival, figure) != getattr(rival, figure) for figure in row.remedy.on_rival) == bool(
        row.remedy.on_rival
    )
    assert a.realm.to_data(include=set(realm)) != realm or [one.unrest for one in a.play.lands()] != unrest


def test_a_realm_is_asked_to_fund_every_work_before_any_comes_again():
    a, rows = Arena("pious"), []
    for _ in RULES.appeals:
        a.realm.coin = 30
        a.roll(4)
        rows.append(a.decision.row)
        a.answer("give")
        a.play.game.date = a.play.date.next_turn()
    assert rows[0] == "appeals.shrine" and len(set(rows)) == len(RULES.appeals)
    assert a.realm.factions["clergy"] == 1
