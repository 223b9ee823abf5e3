import pytest

from engine.economy.stability import resting_unrest
from engine.estate import revolt, season
from tests.support.estates import build, gain, manor, refused, run


def rage(home, joining, clash=6, men=(1, 1), slain=1):
    home.play.loaded.clear()
    for purpose, faces in (("rebels", [joining]), ("clash", [clash]), ("losses", men), ("rebels-slain", [slain])):
        home.play.load(f"estate-{purpose}", *faces)
    run(home, revolt.rage)


def test_a_revolt_begins_at_0_and_not_before():
    home = manor(loyalty=1)
    rage(home, 3)
    assert home.estate.rebels == 0
    calm = resting_unrest(home.view, home.play.lands()[0]).value, resting_unrest(home.view, home.play.lands()[1]).value
    home.sway(-1, "Taxes")
    rage(home, 3)
    assert (home.estate.rebels, home.estate.townsfolk, len(home.play.facts("peasants-rose"))) == (15, 30, 1)
    assert [resting_unrest(home.view, province).value for province in home.play.lands()[:2]] == [calm[0] + 20, calm[1]]


def test_rebels_eat_pay_nothing_and_are_never_more_than_the_people():
    home = manor(loyalty=0)
    rage(home, 6)
    rage(home, 6)
    assert (home.estate.rebels, home.estate.farmers) == (50, 0)
    assert (gain(home, "revenue", season.collect), gain(home, "food", season.feed)) == (2, -30)


def test_nothing_but_the_last_rebels_death_raises_loyalty():
    home = manor(loyalty=0, tax_rate="none")
    rage(home, 1, clash=1)
    assert (home.estate.rebels, home.estate.men_at_arms) == (5, 10), "five Rebels are too few for a clash"
    build(home, "Monument", "Palisade", "Barracks")
    run(home, season.shift_standings)
    assert home.estate.loyalty == 0
    rage(home, 2, clash=3)
    rage(home, 1, clash=2, men=(2, 3), slain=3)
    assert (home.estate.rebels, home.estate.men_at_arms, len(home.places("ruined"))) == (5, 5, 1)
    rage(home, 1, clash=1, slain=6)
    assert (home.estate.rebels, home.estate.loyalty, len(home.play.facts("peasants-crushed"))) == (0, 11, 1)


def test_quelling_searches_for_a_turn_then_clashes_every_turn_and_ruins_nothing():
    home = manor()
    with refused(home, "no revolt"):
        home.play.order("estate-quell", "quell")
    home.estate.loyalty = 0
    home.play.order("estate-quell", "quell")
    rage(home, 1)
    assert (home.estate.rebels, home.estate.men_at_arms) == (5, 10)
    rage(home, 1)
    assert (home.estate.rebels, home.estate.men_at_arms) == (5, 8)
    rage(home, 1, slain=2)
    assert (home.estate.rebels, home.estate.men_at_arms, home.estate.loyalty) == (0, 6, 11)
    assert home.places("ruined") == home.realm.orders == []


@pytest.mark.parametrize(
    ("men", "knights", "rebels", "falls"), [(0, 0, 10, 1), (0, 0, 9, 0), (1, 0, 50, 0), (0, 1, 50, 0)]
)
def test_ten_rebels_overthrow_a_lord_with_no_soldier(men, knights, rebels, falls):
    home = manor(loyalty=0, men_at_arms=men, knights=knights, rebels=rebels)
    run(home, revolt.overthrow)
    assert (home.realm.estate is None, home.realm.legitimacy) == (bool(falls), 50 - 20 * falls)
