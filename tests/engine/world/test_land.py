import pytest

from engine.base.refusal import Refusal
from engine.world import land
from tests.support.worlds import world


def test_a_unique_type_brings_its_size_and_stands_in_one_province():
    game = world()
    _, second, third = game.lands()
    land.set_type(game, second, "bura-royal-city", "Placed")
    assert second.halves == 4
    with pytest.raises(Refusal, match=f"only one Bura Royal City, and it is {second.name}"):
        land.set_type(game, third, "bura-royal-city", "Placed")
    land.set_type(game, second, "undeveloped", "Removed")
    land.set_type(game, third, "bura-royal-city", "Placed")
    assert (second.halves, third.halves) == (2, 4)
