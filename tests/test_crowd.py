"""Whatever anybody types or presses, the bot answers: in Discord's limits, with no ping, leak or unexpected error.

One short game runs by default. `GAMES=20 ROUNDS=30 pytest -s tests/test_crowd.py` is the long trial.
"""

import os

import pytest
from discord import AppCommandType

from bot.service.throttle import Throttle
from engine.war import wars
from tests.support import errands
from tests.support.crowd import Crowd
from tests.support.table import commands_of

FIRST = int(os.environ.get("TEST_SEED", 1))
GAMES, ROUNDS = int(os.environ.get("GAMES", 1)), int(os.environ.get("ROUNDS", 1))
HARD_TO_REACH = {
    *("/scene", "/dice", "gm.scene.end", "campaign.choose", "/realm claim", "/gm retire", "/diplomacy talks"),
    *("/proclaim", "/realm describe", "/realm province", "gm.strike", "/game sequel"),
    *("/diplomacy treaty", "treaty.tribute", "treaty.worded", "treaty.send", "decide.counter", "gm.treaty_voided"),
}


@pytest.mark.parametrize("seed", range(FIRST, FIRST + GAMES))
async def test_no_use_of_any_command_or_control_goes_wrong(server, monkeypatch, seed):
    monkeypatch.setattr("bot.service.founding.draw_seed", lambda: seed)
    monkeypatch.setattr(Throttle, "admit", lambda *_: None)  # Or the machine's speed would change the game.
    await server.begin(estates=True, houses=True)
    crowd = Crowd(server, seed)
    await server.env.settle()
    await errands.run(crowd)
    assert set(+crowd.accepted) >= HARD_TO_REACH
    if seed % 2:  # Much can be done only in a war, and chance seldom starts one.
        await server.edit(lambda play: wars.declare(play, *play.realms()))
    for _ in range(ROUNDS):
        await crowd.round()

    commands = {f"/{command.qualified_name}" for command in commands_of(server.bot)}
    commands |= {menu.name for menu in server.bot.tree.get_commands(type=AppCommandType.message)}
    assert commands <= set(crowd.used)
    assert crowd.accepted.total() > crowd.used.total() / 3, "a crowd that is mostly refused tries little"
    assert crowd.lookout.sightings, "the telltales were never seen, even by their owners"
    never = sorted((commands | set(server.bot.wiring.actions)) - set(+crowd.accepted))
    print(f"\n{crowd.used.total()} uses, {crowd.accepted.total()} accepted. Never accepted: {', '.join(never)}")
