import pytest

from tests.support.houses import act, faces, give, housed, months, scores


@pytest.mark.parametrize(
    ("size", "total", "wealth", "influence", "legitimacy"),
    [
        ("local", 9, 2, 3, 1),
        ("regional", 14, 5, 5, 2),
        ("grand", 22, 10, 6, 3),
        ("grand", 11, 10, 3, 0),
        ("grand", 7, 11, 0, 0),
    ],
)
def test_tournaments(size, total, wealth, influence, legitimacy):
    game = housed()
    game.load("lists", 3, 5, 6)
    act(game, "host-tournaments", size, *faces(total, bonus=0))
    house = game.realm.house
    assert (30 - house.score("wealth"), house.score("influence") - 30) == (wealth, influence)
    assert game.realm.legitimacy == 50 + legitimacy


def test_coin_comes_once_a_season():
    game = housed()
    game.order("generate-coin", "generate-coin", repeat=True)
    game.load("house", *faces(14), *faces(8), *faces(14))
    months(game, 3)
    assert (game.realm.coin, scores(game)) == (120, {"wealth": 29})
    months(game, 3)
    assert (game.realm.coin, scores(game)) == (120, {"wealth": 28})
    give(game, "wealth holding", "Guilds")
    months(game)
    assert game.realm.coin == 150
