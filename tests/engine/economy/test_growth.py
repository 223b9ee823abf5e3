import pytest

from engine.economy import growth
from engine.state.economy import ABUNDANT, FULFILLED, SHORT
from tests.support.economy import minority
from tests.support.worlds import world


@pytest.mark.parametrize(("band", "born"), [(SHORT, 0), (FULFILLED, 2), (ABUNDANT, 4)])
def test_four_points_of_growth_are_a_commoner(band, born):
    game = world()
    game.realm.needs["grain"] = band
    for _ in range(8):
        growth.grow(game)
    assert minority(game).commoners == 8 + born


def test_a_province_stops_at_15_pops_for_each_point_of_size_and_a_third_burghers():
    game = world()
    game.load("promotion", *[6] * 100)
    for _ in range(40):
        growth.grow(game)
    assert (game.lands()[0].commoners, game.lands()[0].burghers) == (10, 5)


@pytest.mark.parametrize(
    ("roll", "anger", "goods", "burghers"),
    [(6, 24, FULFILLED, 3), (5, 24, FULFILLED, 2), (6, 25, FULFILLED, 2), (6, 0, SHORT, 2)],
)
def test_promotion_needs_goods_quiet_and_a_six(roll, anger, goods, burghers):
    game = world()
    capital = game.lands()[0]
    capital.unrest, game.realm.needs["goods"] = anger, goods
    game.load("promotion", roll)
    growth.grow(game)
    assert (capital.burghers, capital.pops) == (burghers, 10)
