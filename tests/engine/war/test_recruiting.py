import pytest

from engine.war import armies, pay
from tests.support.battles import month, recruit
from tests.support.worlds import world


@pytest.fixture
def game():
    return world()


def test_new_companies_cost_ten_each_muster_for_a_season_and_join_the_army_at_home(game):
    recruit(game, "companies", "companies", amount=3)
    assert (game.realm.coin, armies.power_of(game, game.realm)) == (70, 140)
    month(game, 3)
    assert [army.companies for army in game.realm.armies.values()] == [7]


def test_mercenaries_are_ready_at_once_cost_double_and_leave_when_their_contract_ends(game):
    recruit(game, "mercenaries", "mercenaries", amount=2, details={"months": 4})
    assert (game.realm.coin, armies.power_of(game, game.realm)) == (90, 150)
    month(game, 3)
    assert (game.realm.coin, game.realm.companies) == (90 - 12 - 12, 6)
    assert pay.upkeep(game.view(game.realm)).value == 12 + 4
    month(game)
    assert (game.realm.coin, game.realm.companies) == (66 - 4, 4)
