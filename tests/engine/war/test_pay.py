from random import Random

import pytest

from engine.war import armies, pay
from tests.support.battles import first, month, recruit
from tests.support.worlds import world


@pytest.fixture
def game():
    return world()


def test_a_fielded_army_draws_a_third_each_month_and_one_at_home_waits_for_upkeep(game):
    away = armies.split(game, game.realm, first(game), 3)
    away.province, away.posted = game.lands()[1].id, True
    purse = []
    for _ in range(3):
        month(game)
        purse.append(game.realm.coin)
    assert purse == [97, 94, 88]


@pytest.mark.parametrize("seed", range(30))
def test_a_season_costs_exactly_one_upkeep_however_armies_march_split_and_merge(seed):
    chance = Random(seed)
    upkeep = chance.randint(1, 7)
    game = world(overrides={"companies": {"upkeep": upkeep}})
    realm = game.realm
    companies = first(game).companies = chance.randint(2, 30)
    for _ in range(3):
        realm.coin = 1000
        for _ in range(3):
            for _ in range(4):
                one, other = (chance.choice(list(realm.armies.values())) for _ in range(2))
                one.province, one.posted = chance.choice(realm.provinces), True
                if one is not other and one.province == other.province:
                    armies.merge(game, realm, one, other)
                elif one.companies > 1 and len(realm.armies) < 12:
                    armies.split(game, realm, one, chance.randint(1, one.companies - 1))
            assert pay.upkeep(game.view(realm)).value == companies * upkeep - (1000 - realm.coin)
            month(game)
        assert (1000 - realm.coin, realm.companies) == (companies * upkeep, companies)


def test_each_company_that_upkeep_cannot_pay_deserts(game):
    game.realm.coin = 7
    month(game, 3)
    assert (game.realm.companies, game.realm.coin, len(game.facts("companies-deserted"))) == (2, 1, 1)


def test_unpaid_mercenaries_leave_at_once(game):
    recruit(game, "mercenaries", "mercenaries", amount=2)
    game.realm.coin = 3
    month(game)
    assert (game.realm.companies, game.realm.coin) == (4, 3)
