import pytest

from engine.economy.stability import resting_unrest, stability
from tests.support.economy import minority
from tests.support.worlds import world


@pytest.mark.parametrize(
    ("enthusiasm", "tax", "resting"), [(40, "low", 32), (40, "high", 52), (10, "normal", 55), (100, "normal", 10)]
)
def test_resting_unrest_of_a_province_of_another_culture_and_religion(enthusiasm, tax, resting):
    game = world()
    game.realm.enthusiasm, game.realm.tax = enthusiasm, tax
    assert resting_unrest(game.view(game.realm), minority(game)).value == resting


@pytest.mark.parametrize(("enthusiasm", "seething", "steady"), [(39, 0, 4), (100, 0, 10), (100, 2, 8), (0, 3, 1)])
def test_stability(enthusiasm, seething, steady):
    game = world()
    game.realm.enthusiasm = enthusiasm
    for province in game.lands()[:seething]:
        province.unrest = 75
    assert stability(game.view(game.realm)).value == steady
