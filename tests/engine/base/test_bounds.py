import pytest
from pydantic import ValidationError

from engine.base.model import members_of
from engine.rules.effects import Effect, Figure
from engine.rules.outcomes import Outcome
from engine.state.game import Game
from tests.support.worlds import world


def test_what_is_worked_out_in_play_stays_within_bounds():
    moved = {"nobles": -30_000, "clergy": 2}
    assert Outcome(factions=moved).factions == {"nobles": -10_000, "clergy": 2} and moved["nobles"] == -30_000
    assert Effect(figure=Figure.TEST, amount=10_001, every=0) == Effect(figure=Figure.TEST, amount=10_000, every=1)
    province = next(iter(world().game.provinces.values()))
    assert type(province)(**members_of(province) | {"unrest": 130}).unrest == 100


def test_what_is_read_is_refused_and_so_is_any_other_mistake():
    with pytest.raises(ValidationError, match="less than or equal to 10000"):
        Effect.from_data({"figure": "test", "amount": 10_001})
    with pytest.raises(ValidationError, match="figure"):
        Effect(figure="luck", amount=10_001)
    saved = world().game.to_data(mode="json")
    saved["realms"]["r1"]["coin"] = -1
    with pytest.raises(ValidationError, match="coin"):
        Game.from_data(saved)
