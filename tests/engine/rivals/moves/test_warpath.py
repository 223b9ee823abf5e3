import pytest

from engine.rivals.move import RivalTurn
from engine.rivals.moves import makes_sense, warpath
from tests.support.arena import Arena
from tests.support.designs import Designed


@pytest.mark.parametrize(("feeling", "enemies"), [(1, ["r1"]), (2, [])])
def test_a_just_war_comes_a_season_after_its_warning_unless_amends_are_made(feeling, enemies):
    a = Arena("honorable")
    a.grant(just=True)
    a.roll(6)
    a.play.game.date = a.play.date.next_turn()
    a.feels(feeling)
    warpath.act_on_warning(a.play, a.rival)
    assert (a.enemies, bool(a.play.facts("warning-withdrawn"))) == (enemies, not enemies)


@pytest.mark.parametrize(
    ("power", "feeling", "at_war"), [(61, 0, True), (60, 0, False), (60, -1, True), (31, -1, True), (30, -1, False)]
)
def test_war_on_the_weakest_needs_a_lead_or_a_dislike_and_is_not_begun_against_twice_the_power(power, feeling, at_war):
    a = Arena("expansionist")
    a.feels(feeling, a.rival, a.weak)
    a.has(field_power=power)
    a.roll(6)
    assert a.enemies == [a.weak.id] * at_war


def test_no_move_begins_a_war_on_the_realm_that_its_design_is_aimed_at():
    a = Designed("take-province")
    war = RivalTurn(a.play, a.rival, a.realm, "war-if-stronger")
    assert not makes_sense(war)
    a.rival.design = None
    assert makes_sense(war)


def test_a_friends_faith_is_overlooked():
    a = Arena("pious")
    a.realm.religion = "Another"
    a.feels(3)
    assert a.roll(5) == "Found a Great Work"
