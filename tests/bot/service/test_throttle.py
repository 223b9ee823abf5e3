import pytest

from bot.service.throttle import Throttle
from engine.base.refusal import Refusal


def test_a_burst_is_admitted_and_then_one_for_each_gap():
    now = 100.0
    throttle = Throttle(3, 2, "commands", lambda: now)
    for _ in range(3):
        throttle.admit(1)
    with pytest.raises(Refusal, match="Try again in 2 seconds"):
        throttle.admit(1)
    throttle.admit(2)
    now += 2
    throttle.admit(1)
    with pytest.raises(Refusal):
        throttle.admit(1)


async def test_a_user_past_the_rate_is_refused_and_others_are_not(table):
    table.bot.throttle = Throttle(2, 60, "commands")
    replies = [await table.ann("ready") for _ in range(3)]
    assert ["too many commands" in reply for reply in replies] == [False, False, True]
    assert not (await table.campaign()).seats[table.ann.id].ready
    assert "You are ready" in await table.bob("ready")
