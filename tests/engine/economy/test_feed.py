import pytest

from engine.economy import feed, needs
from engine.state.economy import SHORT, STARVED
from tests.support.economy import lone
from tests.support.worlds import world


@pytest.mark.parametrize(("granaries", "left"), [(0, 90), (1, 95), (2, 95)])
def test_everyone_eats_and_then_the_store_spoils(granaries, left):
    game = world()
    game.realm.grain = 134  # 30 pops and 4 companies
    for number, province in enumerate(game.lands()):
        province.holdings = ["granary"] if number < granaries else []
    feed.feed(game)
    assert (game.realm.grain, game.realm.coin) == (left, 100)


def test_a_shortfall_is_bought_at_two_grain_a_coin():
    game = world()
    game.realm.grain = 23
    feed.feed(game)
    assert (game.realm.grain, game.realm.coin, game.facts("famine")) == (1, 94, [])


@pytest.mark.parametrize(("grain", "coin", "dead", "band"), [(31, 0, 0, SHORT), (10, 5, 3, SHORT), (0, 0, 8, STARVED)])
def test_one_pop_starves_for_each_four_grain_missing(grain, coin, dead, band):
    game = world()
    game.realm.grain, game.realm.coin = grain, coin
    feed.feed(game)
    needs.set_needs(game)
    assert sum(province.commoners for province in game.lands()) == 24 - dead
    assert (game.realm.coin, game.realm.needs["grain"]) == (0, band)


def test_burghers_starve_once_the_commoners_are_gone():
    game, capital = lone(commoners=1, burghers=15)
    game.realm.grain = game.realm.coin = 0
    feed.feed(game)
    assert (capital.commoners, capital.burghers) == (0, 11)
