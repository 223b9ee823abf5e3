import pytest

from tests.support import wars
from tests.support.houses import faces, give, housed, months, power, scores


@pytest.mark.parametrize(
    ("kind", "training", "cost", "spent"),
    [
        ("archers", "veteran", 8, {}),
        ("cavalry", "elite", 12, {}),
        ("peasant-levies", "green", 1, {"population": 28}),
        ("mercenaries", "trained", 4, {"wealth": 27}),
    ],
)
def test_a_unit_joins_the_armies_at_twice_its_cost(kind, training, cost, spent):
    game = housed()
    before = power(game)
    game.order("train-troops", "train-troops", target=kind, repeat=True, details={"training": training})
    game.load("house", *faces(8, bonus=0), *faces(9, bonus=0) * cost)
    months(game, cost)
    assert power(game) == before
    months(game)
    assert (power(game), game.realm.house.invested("power"), scores(game)) == (before + 2 * cost, cost, spent)
    assert not game.realm.orders


def test_a_unit_forms_an_army_where_there_is_none():
    game = wars.plain(houses=True)
    give(game, "unit", "Trained Infantry")
    months(game, 2)
    assert [(army.companies, len(army.units)) for army in game.realm.armies.values()] == [(0, 1)]
