import pytest

from engine import handlers
from engine.base.refusal import Refusal
from engine.core.characteristics import military
from engine.core.effects import total
from engine.rules import load_rules
from engine.rules.effects import Figure
from engine.rules.outcomes import Outcome
from engine.story import factions, threads
from tests.support.situations import with_only
from tests.support.story import at_the_domain_step, next_turn

RULES = load_rules()


@pytest.fixture
def game():
    return at_the_domain_step()


def demand(game):
    factions.make_demands(game)
    return list(game.game.decisions.values())[-1]


def test_the_factions_take_turns_and_no_demand_comes_twice_in_ten_years(game):
    titles = []
    for _ in range(40):
        titles.append(demand(game).title)
        game.game.decisions.clear()
    assert [title.split()[1] for title in titles] == ["Nobles", "Clergy", "Merchants", "Commons"] * 10
    assert len(set(titles)) == 40
    assert all(row.granted != Outcome() and 20 <= row.cost <= 30 for row in RULES.demands.values())


@pytest.mark.parametrize(("answer", "coin", "loyalty"), [("grant", 88, 1), ("lavish", 64, 2), ("refuse", 100, -1)])
def test_a_demand_costs_a_quarter_of_collect(game, answer, coin, loyalty):
    with_only(game, "demands", "offices")
    handlers.answer(game, game.realm, demand(game).id, answer)
    assert (game.realm.coin, game.realm.factions["nobles"]) == (coin, loyalty)


def test_a_demand_that_cannot_be_paid_stays_open_and_is_refused_by_default(game):
    with_only(game, "demands", "offices").realm.coin = 11
    with pytest.raises(Refusal, match="needs Coin 12; you have 11"):
        handlers.answer(game, game.realm, demand(game).id, "grant")
    next_turn(game)
    handlers.settle_due(game)
    assert (game.realm.coin, game.realm.factions["nobles"]) == (11, -1)


@pytest.mark.parametrize(
    ("faction", "figure", "boon"),
    [("clergy", Figure.FAITH, 5), ("merchants", Figure.TRADE, 5), ("commons", Figure.RESTING_UNREST, -5)],
)
def test_a_boon_starts_at_3(game, faction, figure, boon):
    totals = []
    for game.realm.factions[faction] in (0, 2, 3):
        totals.append(total(game.view(game.realm), figure).value)
    assert [each - totals[0] for each in totals] == [0, 0, boon]


def test_loyal_nobles_add_10_military(game):
    game.realm.factions["nobles"] = 3
    assert military(game.view(game.realm)).value == 130


@pytest.mark.parametrize("faction", RULES.factions)
def test_a_thread_opens_at_minus_4_and_closes_when_they_are_won_back(game, faction):
    open_threads = []
    for game.realm.factions[faction] in (-3, -4, -5, -3, -2):
        factions.stir_factions(game)
        open_threads.append(len(game.game.threads))
    assert open_threads == [0, 1, 1, 1, 0]


@pytest.mark.parametrize("faction", RULES.factions)
@pytest.mark.parametrize("by", [-1, 5])
def test_a_faction_thread_does_not_reopen_as_soon_as_it_is_over(game, faction, by):
    game.realm.factions[faction] = -5
    factions.stir_factions(game)
    threads.move(game, game.game.threads["r1.t1"], by, "A test")
    factions.stir_factions(game)
    assert not game.game.threads


def test_loyalty_decays_1_toward_0(game):
    game.realm.factions = {"nobles": 5, "clergy": 1, "merchants": 0, "commons": -4}
    factions.decay_loyalty(game)
    assert list(game.realm.factions.values()) == [4, 0, 0, -3]
