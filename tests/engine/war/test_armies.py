import pytest

from engine.war import armies
from tests.support.wars import plain
from tests.support.worlds import world


@pytest.fixture
def game():
    return world()


def test_field_power_is_military_and_five_for_each_company(game):
    assert armies.field_power(game.view(game.realm)).value == 120 + 4 * 5


def test_mercenaries_who_are_sent_away_take_a_months_pay():
    game = plain()
    army = armies.form(game, game.realm, game.realm.capital, hired=True)
    army.companies, army.contract = 12, 6
    armies.disband(game, game.realm, army, 12)
    assert game.realm.coin == 100 - 12 * 2
