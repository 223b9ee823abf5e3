from fractions import Fraction
from itertools import product

import pytest

from engine.core.effects import Part
from engine.house.pool import Pool, PoolTest, percent
from engine.rules.house import Ability
from tests.support.houses import faces, housed
from tests.support.worlds import world


@pytest.mark.parametrize(
    ("total", "degrees", "critical"),
    [
        (4, 0, True),
        (5, 0, False),
        (8, 0, False),
        (9, 1, False),
        (13, 1, False),
        (14, 2, False),
        (19, 3, False),
        (24, 4, False),
    ],
)
def test_degrees_and_critical_failure(total, degrees, critical):
    game = housed()
    game.load("house", *faces(total))
    result = PoolTest(game.rules.house_tests, Pool("Status", 4, 1), 9).roll(game, game.realm.house, "A test")
    assert (result.degrees, result.critical) == (degrees, critical)


def test_the_worst_die_is_dropped_and_four_degrees_is_the_most():
    game = housed()
    game.load("house", 6, 2, 6, 5, 6)
    assert PoolTest(game.rules.house_tests, Pool("Status", 4, 1), 0).roll(game, game.realm.house, "A test").degrees == 4
    assert game.facts("house-tested")[0]["total"] == 23


@pytest.mark.parametrize(("keep", "bonus", "modifier"), [(3, 0, 0), (4, 1, -2), (2, 2, 5)])
def test_the_odds_are_those_of_counting_every_throw(keep, bonus, modifier):
    totals = [sum(sorted(throw)[bonus:]) + modifier for throw in product(range(1, 7), repeat=keep + bonus)]
    trial = PoolTest(housed().rules.house_tests, Pool("Status", keep, bonus), 12, (Part("Season", modifier),))
    for degrees, least in ((1, 12), (2, 17), (3, 22)):
        assert trial.chance(degrees) == Fraction(sum(total >= least for total in totals), len(totals))
    assert trial.critical_chance == Fraction(sum(total <= 7 for total in totals), len(totals))


def test_a_chance_is_never_rounded_to_a_certainty():
    chances = [Fraction(3, 8), Fraction(1), Fraction(0), Fraction(7775, 7776), Fraction(1, 7776)]
    assert list(map(percent, chances)) == ["37.5%", "100%", "0%", "over 99.9%", "under 0.1%"]


def test_a_new_house_and_its_lord():
    house = world(houses=True).realm.house
    assert list(house.resources) == ["defense", "influence", "lands", "law", "population", "power", "wealth"]
    assert all(7 <= score <= 42 for score in house.resources.values()) and len(set(house.resources.values())) > 1
    assert (house.status, house.steward, house.persuasion, house.cunning) == (4, 1, 3, 3)
    house.steward = 9
    assert Pool.of(house, Ability.STATUS, steward=True).bonus == 4
