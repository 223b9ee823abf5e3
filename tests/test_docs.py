"""The GM's pages are run as they are written."""

import re
from pathlib import Path

from bot.text.reference import PAGE, reference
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


def test_the_rules_reference_is_not_stale():
    is_fresh = (ROOT / PAGE).read_text("utf-8") == reference(load_rules())
    assert is_fresh, "The rules have changed. From the project's root, run: python -m bot.text.reference"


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
