import pytest

from engine import turn
from engine.base.calendar import Span
from engine.realms.founding import add_adventurer
from engine.steward import regency
from engine.steward.plan import Charge
from tests.support.worlds import world


def test_with_nobody_away_it_is_the_plain_tick():
    game = world(realms=2)
    assert regency.tick(game.game, game.rules, Span.YEAR, []) == turn.tick(game.game, game.rules, Span.YEAR)


@pytest.mark.parametrize("seed", [1, 2])
def test_a_year_is_the_same_whole_or_month_by_month(seed):
    start = world(seed, realms=2, estates=True, houses=True)
    charges, game, events = regency.everywhere(start.game), start.game, []
    for _ in range(12):
        game, more = regency.tick(game, start.rules, Span.MONTH, charges)
        events += more
    assert regency.tick(start.game, start.rules, Span.YEAR, charges[::-1]) == (game, events)
    assert {event.audience.realms for event in events if event.kind == "steward-acted"} == {("r1",), ("r2",)}


def test_a_tick_that_was_undone_goes_the_same_way_again():
    game = world()
    charges = regency.everywhere(game.game)
    first = regency.tick(game.game, game.rules, Span.SEASON, charges)
    game.realm.orders_locked = True
    assert regency.tick(game.game, game.rules, Span.SEASON, charges) == first


def test_while_another_player_rules_it_only_finds_the_absent_adventurer_work():
    game = world()
    absent = add_adventurer(game, game.realm)
    regency.advance(game, Span.SEASON, [Charge("r1", (absent.id,), whole=False)])
    assert game.realm.last_orders and all(order.crew == [absent.id] for order in game.realm.last_orders)


def test_three_years_in_its_hands_leave_the_realm_better_off():
    idle, ruled = world(), world()
    for _ in range(3):
        idle.tick(Span.YEAR)
        regency.advance(ruled, Span.YEAR, regency.everywhere(ruled.game))
    assert ruled.realm.last_collect > 1.5 * idle.realm.last_collect
    assert not ruled.facts("famine") and not ruled.facts("seceded")
