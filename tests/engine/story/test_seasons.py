import contextlib

import pytest
from msgspec.structs import asdict

from engine import handlers
from engine.base.dice import Dice
from engine.base.refusal import Refusal
from tests.support.worlds import world


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_answered_no_season_brings_more_than_five_decisions_or_a_blank_name(seed):
    game, dice, met = world(seed, realms=2), Dice(seed), []
    for _ in range(20):
        game.tick()
        for realm in game.realms():
            waiting = game.view(realm).decisions.values()
            met.append(len(waiting))
            for decision in waiting:
                assert "$" not in str(decision.to_data(exclude={"options": {"__all__": {"stakes"}}}))
                with contextlib.suppress(Refusal):
                    handlers.answer(game, realm, decision.id, dice.pick(decision.options).key)
    assert max(met) <= 5 and sum(met) >= len(met)
    assert not [event for event in game.events if "$" in asdict(event.fact).get("told", "")]
