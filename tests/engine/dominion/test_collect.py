import pytest

from engine import outcomes
from engine.calendar import Date, Span
from engine.dominion import collect, feed, needs, outlook, payments
from engine.dominion.stability import resting_unrest, stability
from engine.state.decisions import Scene
from engine.state.economy import ABUNDANT, FULFILLED, SHORT, STARVED, Payment
from tests.worlds import world


def income(game):
    return collect.income(game.view(game.realm)).value


def lone(commoners=70, burghers=10, unrest=30):
    """A realm whose only payers are in its capital: 100 coin, with no trade."""
    game = world()
    for province in game.lands():
        province.commoners = province.burghers = 0
        province.holdings = []
    capital = game.lands()[0]
    capital.commoners, capital.burghers, capital.unrest = commoners, burghers, unrest
    return game, capital


def test_a_new_realm_starts_at_rest():
    game = world()
    assert sorted(province.unrest for province in game.lands()) == [20, 20, 40]
    # (14 + 5) × 1.05 + 14 × 1.05 + 14 = 48.65, rounded once.
    assert (income(game), game.realm.last_collect) == (48, 48)
    assert stability(game.view(game.realm)).value == 5


@pytest.mark.parametrize(("unrest", "coin"), [(0, 105), (24, 105), (25, 100), (49, 100), (50, 90), (74, 90), (75, 75)])
def test_local_stability(unrest, coin):
    assert income(lone(unrest=unrest)[0]) == coin


@pytest.mark.parametrize(("tax", "coin"), [("low", 80), ("normal", 105), ("high", 130)])
def test_the_tax_level_leaves_trade_alone(tax, coin):
    game, capital = lone()
    game.realm.tax, capital.holdings = tax, ["market"]
    assert income(game) == coin


def test_prosperity_trade_occupation_and_integration():
    game, capital = lone()
    game.realm.prosperity, capital.holdings, capital.type = 60, ["market", "port"], "trade-city"
    assert income(game) == 165
    capital.integration = 3
    assert income(game) == 82
    capital.occupier = game.rivals()[0].id
    assert income(game) == collect.harvest(game.view(game.realm)).value == 0
    payments.open_route(game, game.realm, game.rivals()[1])
    assert income(game) == 5


@pytest.mark.parametrize(("month", "grain"), [(5, 90), (8, 90 + 56 + 56 + 70)])
def test_the_harvest_comes_in_month_8_and_is_larger_on_fertile_plains(month, grain):
    game = world()
    game.game.date, game.lands()[1].resources = Date(1541, month), ["fertile-plains"]
    collect.collect(game)
    assert (game.realm.coin, game.realm.grain) == (148, grain)


@pytest.mark.parametrize(("granaries", "left"), [(0, 90), (1, 95), (2, 95)])
def test_everyone_eats_and_then_the_store_spoils(granaries, left):
    game = world()
    game.realm.grain = 134  # 30 pops and 4 companies
    for number, province in enumerate(game.lands()):
        province.holdings = ["granary"] if number < granaries else []
    feed.feed(game)
    assert (game.realm.grain, game.realm.coin) == (left, 100)


def test_a_shortfall_is_bought_at_two_grain_a_coin():
    game = world()
    game.realm.grain = 23
    feed.feed(game)
    assert (game.realm.grain, game.realm.coin, game.facts("famine")) == (1, 94, [])


@pytest.mark.parametrize(("grain", "coin", "dead", "band"), [(31, 0, 0, SHORT), (10, 5, 3, SHORT), (0, 0, 8, STARVED)])
def test_one_pop_starves_for_each_four_grain_missing(grain, coin, dead, band):
    game = world()
    game.realm.grain, game.realm.coin = grain, coin
    feed.feed(game)
    needs.set_needs(game)
    assert sum(province.commoners for province in game.lands()) == 24 - dead
    assert (game.realm.coin, game.realm.needs["grain"]) == (0, band)


def test_burghers_starve_once_the_commoners_are_gone():
    game, capital = lone(commoners=1, burghers=15)
    game.realm.grain = game.realm.coin = 0
    feed.feed(game)
    assert (capital.commoners, capital.burghers) == (0, 11)


def test_the_needs_of_a_new_realm():
    game = world()
    met = needs.fulfilment(game.view(game.realm))
    # Goods (6 + 2) ÷ 6; faith (15 + 15 + 7.5 + 5) ÷ 30.
    assert {key: (one.percent, one.band) for key, one in met.items()} == {
        "grain": (100, FULFILLED),
        "goods": (133, FULFILLED),
        "faith": (141, FULFILLED),
    }


@pytest.mark.parametrize(("grain", "band"), [(203, FULFILLED), (204, ABUNDANT)])
def test_grain_is_abundant_with_six_seasons_in_store(grain, band):
    game = world()
    game.realm.grain = grain
    needs.set_needs(game)
    assert game.realm.needs["grain"] == band


@pytest.mark.parametrize(
    ("burghers", "band", "resting"),
    [(13, STARVED, 40), (12, SHORT, 28), (7, SHORT, 28), (6, FULFILLED, 20), (5, FULFILLED, 20), (4, ABUNDANT, 16)],
)
def test_each_band_of_goods_moves_resting_unrest(burghers, band, resting):
    game, capital = lone(commoners=30 - burghers, burghers=burghers)
    needs.set_needs(game)
    assert game.realm.needs["goods"] == band
    assert resting_unrest(game.view(game.realm), capital).value == resting


def test_the_outlook_finds_the_season_in_which_grain_runs_out():
    game = world()
    assert outlook.grain_runs_out(game.view(game.realm)) is None
    game.game.date, game.realm.grain = Date(1541, 8), 80
    assert outlook.grain_runs_out(game.view(game.realm)) == Date(1542, 5)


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
    assert game.facts("payment-missed", game.realm) == [{"payment": "Pact", "realm": "Brightwater"}]
    assert game.realm.relations["r2"] == -1


def test_a_rival_vassal_pays_from_the_typical_income_of_its_rank():
    game = world()
    game.game.rivals["v1"].rank = "duke"
    payments.agree(game, Payment(kind="vassal", name="Dues", payer="v1", payee="r1", percent=10))
    payments.exchange(game)
    assert game.realm.coin == 108


def test_the_printed_example_of_1541_08_4():

    game = world(rivals=0, overrides={"threads": {"ledgers": {"name": "The Coin Ledgers", "skills": ["inquiry"]}}})
    game.game.date = Date(1541, 6)
    thread = outcomes.open_thread(game, game.realm, "ledgers", Scene())
    game.realm.grain = 54
    (army,) = game.realm.armies.values()
    army.province, army.posted = game.realm.provinces[1], True
    army.paid = 4  # Month 6's third of the 12 that its four companies cost.
    game.tick()

    def changes(step, figure):
        found = (e.facts for e in game.events if e.kind == "changed" and e.step == step)
        return [(facts["before"], facts["after"]) for facts in found if facts["figure"] == figure]

    assert (str(game.date), thread.stage) == ("1541-08-4", 3)
    assert changes("Armies", "coin") == [(100, 96), (96, 92)]
    assert [before - after for before, after in changes("Upkeep", "coin")] == [6, 3]  # holdings and Aides alone
    assert "local Stability +5%" in game.facts("collected")[0]["parts"][0][0]
    assert changes("Collect", "grain") == [(54, 54 + 24 * 7)]
    assert game.realm.needs["grain"] == FULFILLED
    assert changes("Collect", "authority") == [(0, 5)]
    game.tick(Span.MONTH)
    assert thread.stage == 4


@pytest.mark.parametrize(("rolls", "coin"), [((2, 1), [160, 100]), ((1, 2), [100, 160])])
def test_a_payer_who_cannot_pay_everyone_pays_by_lot(rolls, coin):
    game = world(realms=3)
    for payee in ("r2", "r3"):
        payments.agree(game, Payment(kind="toll", name="Toll", payer="r1", payee=payee, coin=60))
    game.load("payment", *rolls)
    payments.exchange(game)
    assert [realm.coin for realm in game.realms()] == [40, *coin]
