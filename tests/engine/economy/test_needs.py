import pytest

from engine.economy import needs
from engine.economy.stability import resting_unrest
from engine.state.economy import ABUNDANT, FULFILLED, SHORT, STARVED
from tests.support.economy import lone
from tests.support.worlds import world


def test_the_needs_of_a_new_realm():
    game = world()
    met = needs.fulfilment(game.view(game.realm))
    # Goods (6 + 2) ÷ 6; faith (15 + 15 + 7.5 + 5) ÷ 30.
    assert {key: (one.percent, one.band) for key, one in met.items()} == {
        "grain": (100, FULFILLED),
        "goods": (133, FULFILLED),
        "faith": (141, FULFILLED),
    }


@pytest.mark.parametrize(("grain", "band"), [(203, FULFILLED), (204, ABUNDANT)])
def test_grain_is_abundant_with_six_seasons_in_store(grain, band):
    game = world()
    game.realm.grain = grain
    needs.set_needs(game)
    assert game.realm.needs["grain"] == band


@pytest.mark.parametrize(
    ("burghers", "band", "resting"),
    [(13, STARVED, 40), (12, SHORT, 28), (7, SHORT, 28), (6, FULFILLED, 20), (5, FULFILLED, 20), (4, ABUNDANT, 16)],
)
def test_each_band_of_goods_moves_resting_unrest(burghers, band, resting):
    game, capital = lone(commoners=30 - burghers, burghers=burghers)
    needs.set_needs(game)
    assert game.realm.needs["goods"] == band
    assert resting_unrest(game.view(game.realm), capital).value == resting
