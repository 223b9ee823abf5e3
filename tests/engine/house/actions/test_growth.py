import pytest

from engine.base.refusal import Refusal
from tests.support.houses import act, faces, give, housed, months


@pytest.mark.parametrize(
    ("size", "difficulty", "wait"),
    [(None, 6, 1), ("Hamlet", 9, 3), ("Small Town", 12, 12), ("Large Town", 15, 120), ("Small City", 18, 600)],
)
def test_growth_has_its_difficulty_and_its_wait(size, difficulty, wait):
    game = housed()
    house, seat = game.realm.house, game.realm.capital
    house.resources["lands"] = 60
    if size:
        give(game, "community", size)
    had = house.invested("lands")
    game.order("encourage-growth", "encourage-growth", target=seat, repeat=True)
    game.load("house", *faces(difficulty - 1), *faces(difficulty + 5))
    months(game, wait)
    assert [test["difficulty"] for test in game.facts("house-tested")] == [difficulty]
    months(game)
    assert house.invested("lands") == had + 2


def test_a_wait_is_one_domains_and_leaves_the_month_to_the_next_order():
    game = housed()
    seat, other, _ = game.lands()
    give(game, "community", "Large Town")
    game.realm.house.resources["lands"] = 60
    game.order("encourage-growth", "encourage-growth", target=seat.id, repeat=True)
    months(game)
    with pytest.raises(Refusal, match="cannot be rolled again until 1551-03-4"):
        act(game, "encourage-growth", seat.id)
    for _ in range(3):
        act(game, "encourage-growth", other.id, *faces(21))
    assert game.facts("community-grew")[0]["size"] == "hamlet" and game.realm.house.communities[1].points == 10
    assert game.realm.house.score("population") == 31


def test_a_large_city_cannot_grow():
    game = housed()
    give(game, "community", "Large City")
    with pytest.raises(Refusal, match="no further"):
        act(game, "encourage-growth", game.realm.capital)
