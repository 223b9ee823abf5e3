from discord import app_commands


async def test_help_leads_each_person_through_a_first_season(server):
    assert "1 · Make the world with /game setup" in await server.gm("help")
    assert "1 · Ask someone with Manage Server" in await server.ann("help")
    await server.gm("game setup")
    assert "1 · Found a realm" in await server.ann("help")
    assert "Advance" in (await (await server.gm("help")).press("Move the clock")).buttons
    await (await (await server.ann("help")).press("Found a realm")).fill(name="Aldmark")
    steps = await server.ann("help")
    assert "3 · " in steps and "4 · " not in steps and "/tick" not in steps
    assert "1 · Choose a Project" in steps and "2 · Spend 5 Authority" in steps
    assert steps.buttons[:2] == ["Give an order", "I am ready"]
    await steps.press("I am ready")
    assert "/ready" not in await server.ann("help")


async def test_a_module_that_is_off_does_not_appear(table):
    assert "The estate" not in (await table.ann("help")).choices
    assert await table.ann.suggest("help", "topic", "estate") == []
    await table.gm("game settings", estates=True)
    assert "manor" in await (await table.ann("help")).pick("The estate")
    assert "The House" not in (await table.ann("help")).choices


async def test_every_command_is_under_a_topic_and_finds_it(server):
    await server.begin(estates=True, houses=True)
    everything = "\n".join(
        [(await server.ann("help", topic=t)).text for t in await server.ann.suggest("help", "topic")]
    )
    for command in server.bot.tree.walk_commands():
        assert isinstance(command, app_commands.Group) or f"/{command.qualified_name} " in everything
    assert "How a season goes" in await server.ann("help", topic="/inbox")
