import pytest

from engine.economy import payments
from engine.state.economy import Payment
from tests.support.worlds import world


def test_a_toll_is_paid_for_its_seasons_and_then_ends():
    game = world()
    toll = Payment(kind="toll", name="Toll", payer="r1", payee="v1", percent=10, until=game.date.next_turn(4))
    payments.agree(game, toll)
    for _ in range(6):
        game.game.date = game.date.next_turn()
        payments.exchange(game)
    assert (game.realm.coin, game.realm.payments) == (100 - 4 * 4, [])


def test_a_grain_pact_between_realms_moves_both_ways_or_not_at_all():
    game = world(realms=2)
    payments.agree(game, Payment(kind="grain-pact", name="Pact", payer="r1", payee="r2", coin=8, grain=50))
    for _ in range(2):
        payments.exchange(game)
    assert (game.realm.coin, game.realm.grain, game.second.coin, game.second.grain) == (92, 140, 108, 40)
    assert game.facts("payment-missed", game.realm) == [
        {"payment": "Pact", "realm": "Brightwater", "agreement": "grain-pact"}
    ]
    assert game.realm.relations["r2"] == -1


def test_a_rival_vassal_pays_from_the_typical_income_of_its_rank():
    game = world()
    game.game.rivals["v1"].rank = "duke"
    payments.agree(game, Payment(kind="vassal", name="Dues", payer="v1", payee="r1", percent=10))
    payments.exchange(game)
    assert game.realm.coin == 108


@pytest.mark.parametrize(("rolls", "coin"), [((2, 1), [160, 100]), ((1, 2), [100, 160])])
def test_a_payer_who_cannot_pay_everyone_pays_by_lot(rolls, coin):
    game = world(realms=3)
    for payee in ("r2", "r3"):
        payments.agree(game, Payment(kind="toll", name="Toll", payer="r1", payee=payee, coin=60))
    game.load("payment", *rolls)
    payments.exchange(game)
    assert [realm.coin for realm in game.realms()] == [40, *coin]
