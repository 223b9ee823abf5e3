import pytest

from engine.core import outcomes
from engine.economy import unrest
from engine.state.decisions import Scene
from tests.support.economy import minority, revolts
from tests.support.worlds import world


@pytest.mark.parametrize(("before", "after"), [(0, 5), (18, 20), (20, 20), (23, 20), (30, 25), (60, 48)])
def test_unrest_drifts_five_toward_its_resting_level_or_loses_three_tenths_of_its_excess(before, after):
    game = world()
    game.lands()[0].unrest = before
    unrest.drift(game)
    assert game.lands()[0].unrest == after


def test_a_revolt_opens_at_75_and_closes_under_70():
    game = world()
    for before, threads in [(88, 0), (89, 1), (100, 1), (82, 1), (81, 0)]:  # It rests at 40: 74, 75, 82, 70, 69.
        minority(game).unrest = before
        unrest.drift(game)
        assert len(revolts(game)) == threads


def test_a_revolt_stirred_up_in_a_calm_province_does_not_close_by_itself():
    game = world()
    outcomes.open_thread(game, game.realm, "revolt", Scene(province=minority(game).id), stage=2)
    unrest.drift(game)
    assert len(revolts(game)) == 1
