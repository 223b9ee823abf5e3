import pytest

from engine.core.effects import pairs
from engine.house import fortunes
from tests.support.houses import faces, give, housed, scores

TABLE = {
    "Disaster": [-9, 1, 2, 5],
    "Curse": [3, 9, 16, 19, 23, 29],
    "Decline": [4, 7, 10, 13, 17],
    "Growth": [6, 8, 11, 15, 21, 22, 24, 25, 31, 32, 33, 34, 37, 38, 39, 40, 41],
    "Blessing": [14, 18, 20, 26, 27, 30, 35],
    "Boon": [12, 28, 36, 42, 70],
}
BANDS = [
    (0, -20, -10),
    (10, -10, -5),
    (11, -5, 0),
    (30, -2, 1),
    (31, -1, 3),
    (50, 0, 1),
    (51, 1, 0),
    (70, 2, -5),
    (71, 5, -10),
]
WEALTH = 7  # the face that picks it among the seven Resources


def rolled(game, *dice):
    game.load("fortunes", *dice)
    fortunes.roll(game)
    return game.facts("fortune-rolled")[-1]


def test_the_table():
    rules = housed().rules
    assert {
        name: [t for t in totals if fortunes.fortune_at(rules, t).name == name] for name, totals in TABLE.items()
    } == TABLE


@pytest.mark.parametrize(("score", "law", "population"), BANDS)
def test_law_and_population(score, law, population):
    game = housed()
    game.realm.house.resources |= {"law": score, "population": score}
    parts = dict(pairs(fortunes.modifiers(game.view(game.realm)).parts))
    assert (parts.get("Law", 0), parts.get("Population", 0)) == (law, population)


@pytest.mark.parametrize(
    ("total", "face", "wealth"), [(5, 6, 24), (9, 3, 27), (7, 1, 29), (8, 1, 31), (14, 3, 33), (12, 6, 36)]
)
def test_what_each_fortune_does(total, face, wealth):
    game = housed()
    assert rolled(game, *faces(total + 1), WEALTH, face)["total"] == total  # Law −2, Population +1
    assert scores(game) == {"wealth": wealth}


@pytest.mark.parametrize(
    ("holding", "added"), [("Artisan", 1), ("Scholar", 3), ("Mine", 5), ("Port", 5), ("Chapel", 3), ("Sacred Grove", 2)]
)
def test_wealth_holdings_add_to_the_roll(holding, added):
    game = housed()
    give(game, "wealth holding", holding)
    assert rolled(game, *faces(11), *[4, 4] * (holding == "Sacred Grove"))["total"] == 10 + added


def test_a_marketplace_adds_to_a_gain_of_wealth_and_more_with_a_port():
    game = housed()
    give(game, "wealth holding", "Marketplace")
    rolled(game, *faces(9), WEALTH, 1)
    assert scores(game) == {"wealth": 32}
    give(game, "wealth holding", "Port")
    rolled(game, *faces(4), WEALTH, 1, 5)
    assert scores(game) == {"wealth": 38}


def test_ill_fortune_takes_only_free_points_and_good_fortune_stops_at_the_ceiling():
    game = housed()
    house = game.realm.house
    give(game, "wealth holding", "Guilds")
    house.resources["wealth"] = 17
    rolled(game, *faces(6), WEALTH, 6)
    assert house.score("wealth") == 15
    house.resources["wealth"] = 98
    rolled(game, *faces(13), WEALTH, 6)
    assert house.score("wealth") == 100
