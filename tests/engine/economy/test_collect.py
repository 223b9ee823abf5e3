import pytest
from msgspec.structs import asdict

from engine.base.calendar import Date, Span
from engine.core import outcomes
from engine.economy import collect, payments
from engine.economy.stability import stability
from engine.state.decisions import Scene
from engine.state.economy import FULFILLED
from engine.state.steps import Step
from tests.support.economy import lone
from tests.support.worlds import world


def income(game):
    return collect.income(game.view(game.realm)).value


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
        found = (asdict(e.fact) for e in game.events if e.kind == "changed" and e.step == step)
        return [(facts["before"], facts["after"]) for facts in found if facts["figure"] == figure]

    assert (str(game.date), thread.stage) == ("1541-08-4", 3)
    assert changes(Step.ARMIES, "coin") == [(100, 96), (96, 92)]
    assert [before - after for before, after in changes(Step.UPKEEP, "coin")] == [6, 3]  # holdings and Aides alone
    assert "local Stability +5%" in game.facts("collected")[0]["parts"][0][0]
    assert changes(Step.COLLECT, "grain") == [(54, 54 + 24 * 7)]
    assert game.realm.needs["grain"] == FULFILLED
    assert changes(Step.COLLECT, "authority") == [(0, 5)]
    game.tick(Span.MONTH)
    assert thread.stage == 4
