from itertools import permutations

import pytest

from engine.base.refusal import Refusal
from tests.support.houses import act, faces, give, housed, last_test, scores

RESOURCES = ["defense", "influence", "lands", "law", "population", "power", "wealth"]
GENERATES = {
    "defense": [],
    "influence": ["law"],
    "lands": ["defense"],
    "law": [],
    "population": ["power"],
    "power": ["influence", "law", "population"],
    "wealth": RESOURCES,
}


@pytest.mark.parametrize(("source", "destination"), list(permutations(RESOURCES, 2)))
def test_each_conversion_is_allowed_or_refused_as_printed(source, destination):
    game = housed()
    if destination in GENERATES[source]:
        act(game, "manage-resources", destination, *faces(6), source=source)
        assert scores(game) == {source: 29, destination: 31}
    else:
        with pytest.raises(Refusal, match="generate"):
            act(game, "manage-resources", destination, source=source)


@pytest.mark.parametrize(("points", "difficulty"), [(1, 6), (2, 9), (3, 12), (5, 18)])
def test_each_further_point_is_a_step_harder(points, difficulty):
    game = housed()
    act(game, "manage-resources", "law", *faces(difficulty - 1), amount=points, source="power")
    assert scores(game) == {}
    act(game, "manage-resources", "law", *faces(difficulty), amount=points, source="power")
    assert scores(game) == {"power": 30 - points, "law": 30 + points}


def test_a_secondary_source_pays_two_and_wealth_three():
    game = housed()
    act(
        game,
        "manage-resources",
        "law",
        *faces(12),
        amount=1,
        source="influence",
        other_sources={"power": 3, "wealth": 2},
    )
    assert last_test(game)["difficulty"] == 12
    assert scores(game) == {"influence": 29, "power": 24, "wealth": 24, "law": 36}


def test_a_critical_failure_costs_each_source_a_point():
    game = housed()
    act(game, "manage-resources", "law", *faces(7), amount=3, source="influence", other_sources={"wealth": 1})
    assert scores(game) == {"influence": 29, "wealth": 29}


def test_what_cannot_be_managed():
    game = housed()
    give(game, "unit", "Elite Cavalry")
    game.realm.house.resources["power"] = 13
    with pytest.raises(Refusal, match="needs 2 free Power; your House has 1"):
        act(game, "manage-resources", "law", amount=2, source="power")
    with pytest.raises(Refusal, match="Lands does not generate Law"):
        act(game, "manage-resources", "law", source="wealth", other_sources={"lands": 1})
    with pytest.raises(Refusal, match="Difficulty 27"):
        act(game, "manage-resources", "law", amount=8, source="wealth")
