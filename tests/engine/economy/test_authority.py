import pytest

from engine.base.refusal import Refusal
from engine.economy import authority, provinces
from engine.rules import load_rules
from tests.support.economy import act
from tests.support.worlds import world

RULES = load_rules()


@pytest.mark.parametrize(("rank", "points"), list(zip(RULES.ranks, range(3, 9), strict=True)))
def test_authority_refills_by_rank_and_does_not_carry_over(rank, points):
    game = world()
    game.realm.rank = "emperor"
    assert act(game) == 8
    game.realm.rank = rank
    assert act(game) == points


def test_authority_that_the_gm_grants_can_be_spent_for_one_season():
    game = world()
    game.realm.authority, game.realm.coin = 8, 500
    for province in game.lands()[1:]:
        game.order("holding", "market", target=province.id)
        game.order("holding", "temple", target=province.id)
    assert act(game) == 0
    assert (game.facts("order-lapsed"), authority.allowance(game.view(game.realm)).value) == ([], 5)


def test_acts_share_the_seasons_authority_and_coin():
    game = world()
    second, third = game.lands()[1:]
    game.order("holding", "academy", target=second.id)
    with pytest.raises(Refusal, match="Coin 60; you have 100, and your other acts take 60"):
        game.order("holding", "academy", target=third.id)
    game.order("festival", "festival")
    with pytest.raises(Refusal, match="Authority 2; you have 5, and your other acts take 4"):
        game.order("holding", "granary", target=third.id)
    unspent = act(game)
    assert (unspent, game.realm.coin, game.realm.orders) == (1, 10, [])


def test_an_act_that_can_no_longer_be_paid_lapses_and_costs_nothing():
    game = world()
    game.order("festival", "festival")
    game.realm.coin = 29
    unspent = act(game)
    assert (game.realm.coin, unspent, game.realm.legitimacy) == (29, 5, 50)
    assert game.facts("order-lapsed")[0]["why"] == "It needs Coin 30, and the 29 left is 1 short."


def test_an_act_in_a_lost_province_lapses():
    game = world()
    site = game.lands()[1]
    game.order("holding", "market", target=site.id)
    provinces.transfer(game, site, game.rivals()[0], "Ceded")
    act(game)
    assert (game.realm.coin, len(game.facts("order-lapsed"))) == (100, 1)
