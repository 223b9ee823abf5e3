import pytest

from engine.story import dragons
from tests.support.story import at_the_year_tick


@pytest.fixture
def game():
    return at_the_year_tick()


def test_a_dragon_counts_from_25_and_may_lay_in_every_fifth_year(game):
    dragon = dragons.add_dragon(game, game.realm, "Ember", 19)
    game.load("clutch", 5, 3, 4, 6, 1)
    eggs, power = {}, {}
    for _ in range(16):
        dragons.age_dragons(game)
        eggs[dragon.age] = dragon.eggs
        power[dragon.age] = sum(part.amount for part in dragons.dragon_power(game.view(game.realm)))
    assert [eggs[age] for age in (24, 25, 30, 34, 35)] == [0, 3, 3, 3, 4]
    assert (power[24], power[25]) == (0, 30)
