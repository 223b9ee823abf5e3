import pytest

from engine.core.orders.crew import Giver
from engine.handlers import ORDERS
from engine.house import advice
from engine.house.actions import QUEUE
from tests.support.worlds import world


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_advice_can_always_be_followed_and_builds_the_house_up(seed):
    game = world(seed, houses=True)
    for _ in range(8):
        for counsel in advice.advise(game.view(game.realm)):
            assert counsel.why.endswith(".")
            ORDERS.place(game, game.realm, counsel.order, Giver())
        assert advice.advise(game.view(game.realm)) == []
        game.tick()
        assert not QUEUE.queued(game.view(game.realm))
    assert any(troop.finished for troop in game.realm.house.troops) and len(game.facts("order-lapsed")) < 4
    assert advice.advise(world().view(game.realm)) == []
