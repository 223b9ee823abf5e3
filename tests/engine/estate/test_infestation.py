import pytest

from engine.base.calendar import Date
from engine.estate import infestation, land
from tests.support.estates import gain, manor, refused, run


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
