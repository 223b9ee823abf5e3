"""The player's pages are run as they are written."""

import re

from bot.manual import PAGE, commands_page
from tests.test_docs import ROOT, blocks


async def test_the_command_reference_is_not_stale(server):
    is_fresh = (ROOT / PAGE).read_text("utf-8") == commands_page(server.bot.tree)
    assert is_fresh, "The commands have changed. From the project's root, run: python -m bot.manual"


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
