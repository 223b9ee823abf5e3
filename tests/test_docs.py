"""The guides are run as they are written."""

import re
import sys
from pathlib import Path

import pytest

import cogs
from engine.core import ledger
from engine.core.orders import kind, steps
from engine.core.orders.book import OrderBook
from engine.core.orders.crew import Giver
from engine.core.play import Play
from engine.court import projects
from engine.gm import targets
from engine.gm.stakes import StakesReader
from engine.rules import load_rules
from engine.rules.outcomes import Outcome
from engine.state.orders import Order
from tests.support.reports import whole_report
from tests.support.worlds import World, world

ROOT = Path(__file__).parents[1]
TYPED = {"by": float, "stage": int, "hours": int} | dict.fromkeys(("hidden", "scripted", "steward"), "True".__eq__)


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
        blocks("worlds.md", "toml scenario")[0].encode(),
        blocks("worlds.md", "csv")[0].encode(),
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

    numbers, rows, ambition, design, removals, reset = blocks("homebrew.md", "toml")
    assert (await send(numbers)).constructions["grand-palace"].value == 80
    rules = await send(rows)
    assert rules.new_realm.coin == 150 and {"bless", "wait"} == rules.events["comet"].answers.keys()
    assert "Trade +10" in await table.ann("rules", name="Lighthouse")
    await send(ambition)
    assert "lay up 100 more grain" in await table.gm("gm add", kind="ambition", name="Fill the barns", target="Aldmark")
    await table.edit(lambda play: play.game.realms["r1"].ambitions.clear())
    await send(design)
    assert "Breach the dam" in await table.ann("rules", name="Dam the river")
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

    report = await whole_report(server.ann)
    assert all(order in report for order in ("Rouse Populace", "Ministry of Works", "Husbandry"))


async def test_every_command_that_the_guide_mentions_exists(server):
    known = {command.qualified_name for command in server.bot.tree.walk_commands()}
    assert set(re.findall(r"`/([a-z ]+)`", (ROOT / "docs/playing.md").read_text("utf-8"))) <= known


async def test_the_architecture_pages_project_is_ordered_and_carried_out(table):
    [row] = blocks("architecture.md", "toml")
    await (await table.gm("game rules", file=("rules.toml", row.encode()))).press("Apply")
    assert "Enthusiasm +2" in await table.ann("project", name="Harvest Fair")

    campaign = await table.campaign()
    play = World(campaign.game, campaign.rules)
    play.load("harvest-fair", 20)  # 6 DoS against 70: the steward's 50, and 20 for Civil Service
    projects.run(play)
    assert play.realm.enthusiasm == 40 + 2 + 6 // 3


@pytest.fixture
def granary(tmp_path, monkeypatch):
    """The architecture page's cog, as one more module of `cogs`. Ask for it before the bot is made."""
    (tmp_path / "granary.py").write_text(blocks("architecture.md", "python")[0], "utf-8")
    monkeypatch.setattr(cogs, "__path__", [*cogs.__path__, str(tmp_path)])
    yield
    sys.modules.pop("cogs.granary", None)


async def test_the_architecture_pages_command_is_found_and_answers(granary, table):
    reply = await table.ann("granary")
    assert reply.private and reply.text == "Grain 90"
    assert (await reply.press("Share among three")).text == "30 each"


def test_the_architecture_pages_order_is_given_and_carried_out():
    recipe = vars(kind) | vars(steps) | {"ledger": ledger, "steps": steps}
    exec(blocks("architecture.md", "python order")[0], recipe)
    play = world()
    coin = play.realm.coin
    OrderBook({"alms": recipe["ALMS"]}).place(play, play.realm, Order(kind="alms", name="alms"), Giver())
    recipe["run"](play)
    assert (play.realm.coin, play.realm.orders) == (coin - 5, [])


async def test_the_architecture_pages_event_is_taken_as_homebrew(table):
    [row] = blocks("architecture.md", "toml event")
    await (await table.gm("game rules", file=("rules.toml", row.encode()))).press("Apply")
    assert "A tenth of the realm's grain is lost" in await table.ann("rules", name="A late frost")


def test_the_architecture_page_maps_every_package():
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    packages = [*ROOT.glob("engine/*/__init__.py"), *ROOT.glob("bot/*/__init__.py")]
    assert [path.parent.name for path in packages if f"`{path.parent.name}/`" not in page] == []


@pytest.mark.parametrize("page", ["README.md", *sorted(str(p.relative_to(ROOT)) for p in ROOT.glob("docs/**/*.md"))])
def test_each_link_leads_to_a_file_and_a_heading(page):
    here = ROOT / page
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", here.read_text("utf-8")):
        there = here.parent / path if path else here
        assert there.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", there.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]
