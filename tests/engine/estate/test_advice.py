"""The reeve's advice on Food."""

import pytest

from engine.estate import advice, grid, planning
from tests.support.estates import manor


def advised(estate):
    return [one.what for one in advice.advise(estate.play.view(estate.realm))]


@pytest.mark.parametrize(("food", "sold"), [(199, []), (200, ["Sell 30 Food"]), (502, ["Sell 330 Food"])])
def test_food_beyond_a_years_eating_is_sold(food, sold):
    """Sixty people eat 120 in a year, and 50 more is kept to spare."""
    assert [what for what in advised(manor(food=food)) if what.startswith("Sell")] == sold


def test_a_large_estate_that_lives_on_bought_food_is_given_fields():
    houses = dict.fromkeys([place for place in grid.PLACES if place[0] in "AB"][:14], "serf-housing")
    fed, hungry = ([plan.id for plan, _ in planning.wants(manor(houses, townsfolk=people))] for people in (50, 300))
    assert "square.field" in hungry and "square.field" not in fed
