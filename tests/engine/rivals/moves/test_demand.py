import pytest

from engine import handlers
from engine.base.refusal import Refusal
from tests.support.arena import Arena


def demanded():
    a = Arena("expansionist")
    a.has(field_power=150)
    a.roll(3)
    return a


def test_a_toll_is_a_tenth_of_four_collects_and_buys_a_truce():
    a = demanded()
    a.answer("toll")
    [toll] = a.realm.payments
    assert (toll.percent, toll.payee, str(toll.until)) == (10, a.rival.id, "1542-05-4")
    assert a.roll(4) != "Raid" and "r1" not in a.enemies


def test_a_ceded_province_changes_hands():
    a = demanded()
    a.answer("cede")
    assert (a.border.owner, a.rival.legitimacy) == (a.rival.id, 55)


def test_a_demand_that_is_ignored_is_refused_and_becomes_the_cause_of_the_war():
    a = demanded()
    a.play.game.date = a.play.date.next_turn()
    handlers.settle_due(a.play)
    assert a.feeling == -1
    a.roll(7)
    assert a.play.facts("war-declared")[0]["reason"] == f"the refused toll at {a.border.name}"
    assert a.rival.legitimacy == 50


def test_war_overtakes_a_demand():
    a = demanded()
    a.war(a.realm, a.rival)
    before = a.play.game.copied(), len(a.play.events)
    with pytest.raises(Refusal, match="overtaken"):
        a.answer("toll")
    assert (a.play.game, len(a.play.events)) == before


@pytest.mark.parametrize(("power", "fact"), [(100, "demand-refused"), (180, "toll-agreed")])
def test_a_rival_answers_a_demand_at_once(power, fact):
    a = Arena("expansionist")
    a.has(field_power=power)
    a.roll(3, a.weak)
    assert a.play.facts(fact)[0]["realm"] == a.weak.name
