import pytest

from engine.base.refusal import Refusal
from engine.economy import loans
from tests.support.economy import act, months, unclaimed
from tests.support.worlds import world


def test_a_second_tax_order_replaces_the_first():
    game = world()
    game.order("tax", "tax", target="low")
    game.order("tax", "tax", target="high")
    unspent = act(game)
    assert (game.realm.tax, unspent) == ("high", 4)


@pytest.mark.parametrize(("roll", "unrest"), [(1, 5), (100, 20)])
def test_calming_is_a_test_for_15_unrest(roll, unrest):
    game = world()
    game.load("calm", roll)
    game.order("calm", "calm", target=game.realm.capital)
    unspent = act(game)
    assert (game.lands()[0].unrest, unspent) == (unrest, 4)


def test_a_festival_comes_once_in_twelve_months():
    game = world()
    game.order("festival", "festival")
    act(game)
    assert (game.realm.legitimacy, sorted(one.unrest for one in game.lands())) == (52, [15, 15, 35])
    for _ in range(3):
        with pytest.raises(Refusal, match="1542-05-4"):
            game.order("festival", "festival")
        act(game)
    game.order("festival", "festival")
    act(game)
    assert game.realm.legitimacy == 54


def test_a_loan_pays_for_the_act_after_it_and_is_repaid_in_full():
    game = world()
    game.order("loan", "loan")
    game.order("holding", "great-work", target=game.lands()[1].id)
    act(game)
    assert game.realm.coin == 50
    with pytest.raises(Refusal, match="Coin 100; you have 50"):
        game.order("repay", "repay")
    game.realm.coin = 130
    game.order("repay", "repay")
    act(game)
    assert (game.realm.coin, game.realm.loans, loans.may_borrow(game.view(game.realm))) == (30, {}, True)


def test_settling_takes_an_unclaimed_neighbour_which_integrates_in_a_year():
    game = world()
    land = unclaimed(game, game.realm)[0]
    game.order("settle", "settle", target=land.id)
    unspent = act(game)
    realm = game.realm
    assert (land.owner, realm.coin, unspent, realm.prosperity, realm.enthusiasm) == ("r1", 50, 3, 38, 38)
    months(game, 11)
    assert game.facts("integrated") == []
    months(game, 1)
    assert (land.integration, len(game.facts("integrated"))) == (0, 1)


@pytest.mark.parametrize(("first", "second", "winner"), [(12, 11, "r1"), (11, 12, "r2")])
def test_contested_land_goes_to_the_better_roll(first, second, winner):
    game = world(realms=2)
    prize = unclaimed(game, game.realm)[0]
    game.lands(game.second)[0].neighbours.append(prize.id)
    for realm, roll in ((game.realm, first), (game.second, second)):
        game.order("settle", "settle", realm, target=prize.id)
        game.load("precedence", roll, owner=realm)
    act(game)
    assert prize.owner == winner
    assert {realm.id: realm.coin for realm in game.realms()} == {"r1": 100, "r2": 100} | {winner: 50}


def test_the_better_roll_keeps_nobody_from_land_that_it_cannot_pay_for():
    game = world(realms=2)
    prize = unclaimed(game, game.realm)[0]
    game.lands(game.second)[0].neighbours.append(prize.id)
    for realm, roll in ((game.realm, 20), (game.second, 1)):
        game.order("settle", "settle", realm, target=prize.id)
        game.load("precedence", roll, owner=realm)
    game.realm.coin = 49
    act(game)
    assert (prize.owner, game.realm.coin, game.second.coin) == ("r2", 49, 50)
