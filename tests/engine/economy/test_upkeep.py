import pytest

from engine.base.refusal import Refusal
from engine.economy import collect, loans, upkeep
from tests.support.worlds import world


def pay(game):
    for part in (upkeep.pay_holdings, upkeep.pay_aides, upkeep.pay_research, upkeep.pay_interest):
        part(game)


def indebted(coin):
    game = world()
    loans.lend(game, game.realm)
    game.realm.coin, game.realm.studying = coin, ["commerce"]
    return game


def test_upkeep_is_2_a_holding_1_an_aide_4_a_line_and_5_percent_of_a_loan():
    game = indebted(50)
    assert upkeep.upkeep(game.view(game.realm)).value == 18
    pay(game)
    assert (game.realm.coin, game.realm.legitimacy, game.facts("stands-idle")) == (32, 50, [])


def test_what_goes_unpaid_has_its_cost_until_the_next_upkeep_is_met():
    game = indebted(1)
    pay(game)
    realm = game.realm
    assert game.lands()[0].idle == ["market", "temple", "granary"]
    assert collect.income(game.view(realm)).value == 43
    assert sorted(officer.loyalty for officer in realm.officers.values()) == [-1, -1, 0, 0]
    assert (realm.unfunded, realm.loans["r1.l1"].owed, realm.legitimacy) == (["commerce"], 105, 48)
    realm.coin = 18
    pay(game)
    assert (game.lands()[0].idle, realm.unfunded, realm.coin) == ([], [], 0)


def test_a_debt_stops_growing_at_300():
    game = indebted(0)
    for _ in range(40):
        upkeep.pay_interest(game)
    assert game.realm.loans["r1.l1"].owed == 300


def test_a_realm_owes_two_loans_at_most():
    game = indebted(0)
    loans.lend(game, game.realm, game.rivals()[0])
    with pytest.raises(Refusal, match="2 loans at most"):
        loans.lend(game, game.realm)
    assert game.realm.coin == 100


@pytest.mark.parametrize(("coin", "left", "loyalty"), [(100, 80, 0), (212, 192, 0), (312, 267, 0), (12, 2, -1)])
def test_stipends_and_the_courts_quarter_of_a_hoard(coin, left, loyalty):
    game = world()
    game.realm.coin = coin  # Four times the last Collect is 192.
    upkeep.pay_stipends(game)
    assert (game.realm.coin, sum(officer.loyalty for officer in game.realm.officers.values())) == (left, loyalty)
