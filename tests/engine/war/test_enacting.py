import pytest

from engine.base.refusal import Refusal
from engine.economy import payments
from engine.war import deals
from engine.war.terms import Offer
from tests.support.battles import answer
from tests.support.wars import plain, season


@pytest.fixture
def game():
    return plain(realms=2)


def test_a_marriage_pact_holds_a_wedding(game):
    deals.offer(game, game.rivals()[0], game.realm, "marriage")
    answer(game, "accept")
    assert len(game.realm.marriages) == 1
    assert not deals.can_offer(game, game.rivals()[1], game.realm, "marriage"), "nobody else is free"


def test_a_grain_pact_sends_twenty_grain_for_eight_coin_and_runs_out(game):
    deals.offer(game, game.rivals()[0], game.realm, "grain-pact")
    answer(game, "accept")
    payments.exchange(game)
    assert (game.realm.coin, game.realm.grain) == (92, 110)
    season(game, 8)
    assert (game.game.affairs.pacts, game.realm.payments) == ([], [])


def test_a_rivals_loan_is_a_debt_and_a_players_is_paid_back_in_instalments(game):
    deals.offer(game, game.rivals()[0], game.realm, "loan")
    answer(game, "accept")
    assert (game.realm.coin, [loan.owed for loan in game.realm.loans.values()]) == (200, [100])
    deals.send(game, game.realm, Offer("loan", "r1", "r2"))
    answer(game, "accept")
    payments.exchange(game)
    assert (game.realm.coin, game.second.coin) == (115, 185)


def test_land_is_given_but_never_a_capital(game):
    with pytest.raises(Refusal, match="capital"):
        deals.send(game, game.realm, Offer("land", "r1", "r2", province=game.realm.capital))
    gift = game.lands()[1]
    deals.send(game, game.realm, Offer("land", "r1", "r2", province=gift.id))
    answer(game, "accept")
    assert gift.owner == "r2"
    with pytest.raises(Refusal, match="not yet integrated"):
        deals.send(game, game.second, Offer("land", "r2", "r1", province=gift.id))


def test_a_handsome_gift_warms_a_rival_once_a_season(game):
    rival = game.rivals()[0]
    rival.rank, rival.relations["r1"], game.realm.relations[rival.id] = "lord", 0, 0
    deals.send(game, game.realm, Offer("grain", "r1", rival.id, 10))
    assert rival.relations["r1"] == 0
    deals.send(game, game.realm, Offer("coin", "r1", rival.id, 33))
    assert (rival.relations["r1"], game.realm.coin, game.realm.grain) == (1, 67, 80)
    with pytest.raises(Refusal, match="this season"):
        deals.send(game, game.realm, Offer("coin", "r1", rival.id, 33))
