import pytest

from engine.rivals.moves import warpath
from tests.support.arena import Arena


@pytest.mark.parametrize(("feeling", "enemies"), [(1, ["r1"]), (2, [])])
def test_a_just_war_comes_a_season_after_its_warning_unless_amends_are_made(feeling, enemies):
    a = Arena("honorable")
    a.grant(just=True)
    a.roll(6)
    a.play.game.date = a.play.date.next_turn()
    a.feels(feeling)
    warpath.keep_its_word(a.play, a.rival)
    assert (a.enemies, bool(a.play.facts("warning-withdrawn"))) == (enemies, not enemies)


@pytest.mark.parametrize(("power", "at_war"), [(60, True), (31, True), (30, False)])
def test_war_on_the_weakest_needs_no_lead_but_is_not_begun_against_twice_the_power(power, at_war):
    a = Arena("expansionist")
    a.has(field_power=power)
    a.roll(6)
    assert a.enemies == [a.weak.id] * at_war


def test_a_friends_faith_is_overlooked():
    a = Arena("pious")
    a.realm.religion = "Another"
    a.feels(3)
    assert a.roll(5) == "Found a Great Work"
