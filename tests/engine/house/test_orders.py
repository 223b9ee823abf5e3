import pytest

from engine.base.refusal import Refusal
from engine.core.orders.crew import Giver
from engine.handlers import ORDERS
from engine.house.actions import QUEUE
from tests.support.houses import housed, months


def test_each_order_is_taken_in_the_month_that_it_was_promised():
    game = housed()
    for name, target in [("generate-coin", None)] * 2 + [("build-defenses", "castle")] * 3:
        game.order(name, name, target=target)
    view = game.view(game.realm)
    assert [month.month for month in QUEUE.schedule(view, QUEUE.queued(view))] == [3, 6, 4, 5, 7]
    months(game, 6)
    taken = [(event.date.month, event.fact.what[:5]) for event in game.events if event.kind == "house-tested"]
    assert taken == [(3, "Gener"), (4, "Build"), (5, "Build"), (6, "Gener"), (7, "Build")]


def test_the_queue_has_a_limit():
    game = housed()
    for _ in range(12):
        game.order("build-defenses", "build-defenses", target="castle")
    with pytest.raises(Refusal, match="12 actions waiting"):
        game.order("generate-coin", "generate-coin")


def test_last_seasons_actions_can_be_repeated_once():
    game = housed()
    for _ in range(3):
        game.order("build-defenses", "build-defenses", target="castle")
    game.tick()
    assert [len(ORDERS.repeat(game, game.realm, Giver()).placed) for _ in range(2)] == [3, 0]


def test_repeating_last_season_does_not_double_an_action_that_is_still_going():
    game = housed()
    game.order("build-defenses", "build-defenses", target="tower")
    game.order("build-defenses", "build-defenses", target="castle", repeat=True)
    game.tick()
    ORDERS.repeat(game, game.realm, Giver())
    assert [order.target for order in QUEUE.queued(game.view(game.realm))] == ["castle", "tower"]
