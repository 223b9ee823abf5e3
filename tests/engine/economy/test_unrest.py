import pytest

from engine.core import outcomes
from engine.economy import unrest
from engine.state.decisions import Scene
from tests.support.economy import minority, revolts
from tests.support.worlds import world


@pytest.mark.parametrize(("before", "after"), [(0, 5), (18, 20), (20, 20), (60, 55)])
def test_unrest_drifts_five_toward_its_resting_level(before, after):
    game = world()
    game.lands()[0].unrest = before
    unrest.drift(game)
    assert game.lands()[0].unrest == after


def test_a_revolt_opens_at_75_and_closes_under_60():
    game = world()
    for before, threads in [(79, 0), (80, 1), (90, 1), (65, 1), (64, 0)]:
        minority(game).unrest = before
        unrest.drift(game)
        assert len(revolts(game)) == threads


def test_a_revolt_stirred_up_in_a_calm_province_does_not_close_by_itself():
    game = world()
    outcomes.open_thread(game, game.realm, "revolt", Scene(province=minority(game).id), stage=2)
    unrest.drift(game)
    assert len(revolts(game)) == 1
