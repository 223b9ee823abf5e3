"""Casualties, revolts and Infested squares."""

import pytest

from engine.calendar import Date
from engine.dominion.stability import resting_unrest
from engine.estate import fighting, infestation, land, revolt, season
from tests.estates import build, gain, manor, refused, run


@pytest.mark.parametrize(
    ("losses", "men", "knights", "dead"),
    [
        (20, 30, 5, (2, 4)),
        (22, 30, 5, (2, 6)),
        (22, 6, 5, (2, 6)),
        (22, 5, 5, (3, 0)),
        (22, 0, 5, (3, 0)),
        (22, 5, 2, (2, 5)),
        (22, 30, 1, (1, 14)),
        (7, 30, 5, (0, 7)),
        (16, 0, 5, (2, 0)),
    ],
)
def test_a_knight_falls_for_each_eight_men(losses, men, knights, dead):
    assert fighting.casualties(losses, men, knights, 8) == dead
    home = manor(men_at_arms=men, knights=knights)
    home.play.load("estate-losses", *(losses // 4 + (die < losses % 4) for die in range(4)))
    fighting.fight(home, 4, "A fight")
    assert (knights - home.estate.knights, men - home.estate.men_at_arms) == dead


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
    run(home, season.weigh_hearts)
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


def raid(home, *rolls, losses=(3, 3, 4)):
    home.play.loaded.clear()
    for purpose, faces in (("raid", rolls), ("losses", losses), ("deaths", (1, 2, 3))):
        home.play.load(f"estate-{purpose}", *faces)
    run(home, infestation.suffer_raids)


def test_camps_touch_on_four_sides_or_by_road_and_only_one_raids():
    home = manor(infested=["C4", "C5", "G5", "I1"], men_at_arms=31)
    assert home.threats() == ["C5", "G5"]
    land.buy(home, "A1")
    assert home.threats() == ["C5", "G5", "I1"]
    raid(home, 2, 6, 3)
    assert home.estate.men_at_arms == 31
    raid(home, 2, 1, 1)
    assert home.estate.men_at_arms == 21
    assert [fight["fight"] for fight in home.play.facts("estate-fight")] == ["A raid from G5"]


def test_one_man_left_thwarts_a_raid():
    home = manor(infested=["G5"], men_at_arms=11)
    raid(home, 1)
    assert (home.estate.men_at_arms, home.estate.townsfolk, home.estate.loyalty, home.places("ruined")) == (
        1,
        45,
        60,
        [],
    )


def test_a_square_is_ruined_then_captured_then_won_back_as_a_ruin():
    home = manor(infested=["G5"])
    estate = home.estate
    raid(home, 1)
    assert (home.places("ruined"), estate.townsfolk, estate.loyalty) == (["F5"], 39, 55)
    raid(home, 1)
    assert ("F5" in estate.squares, estate.infested, estate.townsfolk) == (False, ["G5", "F5"], 39)
    with refused(home, "no soldiers"):
        home.play.order("estate-invade", "invade", target="F5")
    estate.men_at_arms = 5
    with refused(home, "None of your land touches G5"):
        home.play.order("estate-invade", "invade", target="G5")
    home.play.order("estate-invade", "invade", target="F5")
    home.play.load("estate-losses", 1, 1, 1, 1)
    assert gain(home, "loyalty", infestation.invade) == 5
    assert (home.places("ruined"), estate.infested, estate.men_at_arms) == (["F5"], ["G5"], 1)


@pytest.mark.parametrize(("men", "won"), [(14, False), (15, True)])
def test_an_invasion_costs_4d6_and_a_won_square_can_be_bought(men, won):
    home = manor(infested=["G5"], men_at_arms=men)
    assert infestation.chance_to_invade(home) == (55 if won else 44)  # 721 and 575 ways in 1,296
    home.play.order("estate-invade", "invade")
    home.play.load("estate-losses", 3, 4, 3, 4)
    run(home, infestation.invade)
    assert ("G5" in home.for_sale(), "G5" in home.estate.squares, home.estate.loyalty) == (won, False, 60 + 5 * won)


def test_a_raid_on_the_capital_is_one_attack_of_3d6():
    home = manor(men_at_arms=25)
    home.realm.capital_raided = Date(1541, 4)
    raid(home)
    raid(home)
    assert home.estate.men_at_arms == 15
