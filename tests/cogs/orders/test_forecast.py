import sys

import pytest


@pytest.fixture(autouse=True)
def few_runs(table, monkeypatch):
    monkeypatch.setattr(sys.modules["cogs.orders.forecast"], "SECONDS", 0)


async def test_a_forecast_gives_risks_and_ranges_and_changes_nothing(table):
    await table.edit(lambda play: setattr(play.game.realms["r1"], "grain", 5))
    before = await table.game()
    reply = await table.ann("forecast", seasons=2)
    assert reply.private and "Aldmark by Summer 1541" in reply and "Prosperity 40 → " in reply
    assert "Grain runs out by Spring 1541 in 10 runs of 10." in reply
    assert await table.game() == before


async def test_it_is_rate_limited_for_each_player(table):
    for _ in range(3):
        assert not (await table.ann("forecast", seasons=1)).refused
    assert "too many forecasts" in await table.ann("forecast", seasons=1)
    assert "Brennor by Winter" in await (await table.bob("orders")).press("Forecast")
    assert "no realm" in await table.gm("forecast")
