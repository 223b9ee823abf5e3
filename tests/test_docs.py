"""The guides are run as they are written."""

import re
from pathlib import Path

from engine.gm import targets
from engine.gm.stakes import StakesReader
from engine.play import Play
from engine.rules import load_rules
from engine.rules.outcomes import Outcome

ROOT = Path(__file__).parents[1]
TYPED = {"by": float, "stage": int, "hours": int, "hidden": "True".__eq__, "scripted": "True".__eq__}


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL | re.MULTILINE
    )


async def run(server, language):
    """Types each command in the guide's blocks of this kind, and says yes to a tick or an undo."""
    typed = TYPED | {"player": lambda _: server.ann}
    commands = "".join(blocks("gm.md", language)).splitlines()
    for line in commands:
        command, *rest = re.split(r" (\w+):", line[1:])
        options = {key: typed.get(key, str)(value) for key, value in zip(rest[::2], rest[1::2], strict=True)}
        reply = await server.gm(command, **options)
        assert not reply.refused and "Did you mean" not in reply, f"{line}: {reply}"
        for label in {"Advance", "Undo"}.intersection(reply.buttons):
            assert not (await reply.press(label)).refused
    return commands


async def test_the_gms_first_season_runs(server):
    assert "/undo" in await run(server, "seneschal first")
    assert (await server.gm.realm()).orders_locked


async def test_the_gms_guide_runs(server):
    for scenario in (
        blocks("gm.md", "toml scenario")[0].encode(),
        (ROOT / "docs/examples/amber-coast.toml").read_bytes(),
    ):
        assert "Imported" in await (await server.gm("game import", file=("world.toml", scenario))).press("Import")
    assert len(await run(server, "seneschal")) > 15

    game = await server.game()
    aldmark = targets.find_realm(game, "Aldmark")
    assert aldmark.prosperity == 55 and aldmark.constructions == ["grand-palace"] and len(aldmark.provinces) == 4
    for line in blocks("gm.md", "effects")[0].splitlines():
        assert StakesReader(Play(game, load_rules()), aldmark).outcome(line) != Outcome()
    assert "A comet hung over the coast" in await server.tick()


async def test_the_homebrew_page_runs(table):
    async def send(example):
        question = await table.gm("game rules", file=("rules.toml", example.encode()))
        assert "The rules are changed" in await question.press("Apply")
        return (await table.campaign()).rules

    numbers, rows, removals, reset = blocks("homebrew.md", "toml")
    assert (await send(numbers)).constructions["grand-palace"].value == 80
    rules = await send(rows)
    assert rules.new_realm.coin == 150 and {"bless", "wait"} == rules.events["comet"].answers.keys()
    assert "Trade +10" in await table.ann("rules", name="Lighthouse")
    rules = await send(removals)
    assert "brewery" not in rules.holdings and rules.constructions["arms-factory"].needs is None
    assert rules.constructions["grand-palace"].value == 100
    await send(reset)
    assert (await table.game()).overrides == {}


async def test_the_players_guide_runs(server):
    await server.gm("game setup", estates=True, houses=True)
    await server.bob("realm found", name="Brennor")
    picked = {"True": True, "@Cat": server.join("Cat"), "#council": server.guild.create_text_channel("council")}
    await server.env.settle()

    commands = "".join(blocks("playing.md", "seneschal")).splitlines()
    assert len(commands) > 30
    for line in commands:
        if line == "/report":
            await server.tick()
        command, *rest = re.split(r" (\w+):", line[1:])
        options = {key: picked.get(value, value) for key, value in zip(rest[::2], rest[1::2], strict=True)}
        reply = await server.ann(command, **options)
        assert not (reply.embeds and reply.refused), f"{line}: {reply}"

    report = await server.ann("report")
    assert all(order in report for order in ("Rouse Populace", "Ministry of Works", "Husbandry"))


async def test_every_command_that_the_guide_mentions_exists(server):
    known = {command.qualified_name for command in server.bot.tree.walk_commands()}
    assert set(re.findall(r"`/([a-z ]+)`", (ROOT / "docs/playing.md").read_text("utf-8"))) <= known
