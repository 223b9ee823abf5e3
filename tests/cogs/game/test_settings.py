from datetime import timedelta

from tests.support.service import another, date_of, deny, rows_of, seasons_posted


async def test_setting_up(server):
    assert "/game setup" in await server.ann("status")
    assert "Manage Server" in await server.ann("game setup")
    assert "year-month-week" in await server.gm("game setup", start="1541-13-1")
    assert "everyone a GM" in await server.gm("game setup", gm_role=server.guild.default_role)
    await deny(server, server.channel, embed_links=True, attach_files=True)
    assert "I lack Embed Links and Attach Files" in await server.gm("game setup")
    assert await rows_of(server) == {}

    annals = server.guild.create_text_channel("annals")
    reply = await server.gm("game setup", channel=annals, start="1066/9/1", rivals=2, estates=True)
    assert reply.private and "Estates: on (a manor" in reply and "Houses: off (a noble House" in reply
    game = await server.game()
    assert (str(game.date), len(game.rivals)) == ("1066-09-1", 2)
    (welcome,) = server.posts(annals)
    assert "/realm found" in welcome and all(rival.name in welcome for rival in game.rivals.values())
    assert "already has a game" in await server.gm("game setup", channel=annals)


async def test_settings_change_only_what_is_named(table):
    await table.gm("game settings", wars="open")
    reply = await table.gm("game settings", houses=True)
    assert "Wars: open" in reply and "Houses: on" in reply and "Estates: off" in reply
    assert "Gwen changed the settings" in await table.bob("log")


async def test_a_deleted_gm_role_gives_players_nothing_and_can_be_replaced(table):
    old, new = table.guild.create_role("Old"), table.guild.create_role("New")
    helper = table.join("Hal", roles=[old, new])
    await table.gm("game settings", gm_role=old)
    asked = await helper("tick")

    table.env.backend.delete_role(table.guild.id, old.id)
    assert "Only a GM" in await asked.press("Advance")
    assert "Only a GM" in await table.ann("tick")
    assert await date_of(table) == "1541-03-1"

    changed = await table.gm("game settings", gm_role=new)
    assert "Advance" in (await helper("tick")).buttons
    await changed.press("Have no GM role")
    assert "Only a GM" in await helper("tick")


async def test_deleting_erases_every_row_of_one_server(table):
    other = await another(table)
    await other.begin()
    await table.tick()
    advance, theirs = await table.gm("tick"), await rows_of(other)

    asked = await table.gm("game delete")
    assert (await asked.press("Export first")).files
    assert "deleted" in await asked.press("Delete")
    assert (await rows_of(table), await rows_of(other)) == ({}, theirs)

    await table.gm("game setup")
    await table.tick()
    assert "expired" in await advance.press("Advance")
    assert await date_of(table) == "1541-05-4"


async def test_a_server_that_removes_the_bot_stands_still_and_is_erased_after_30_days(table):
    await table.gm("game schedule", days="daily")
    table.env.backend.remove_guild(table.guild.id)
    await table.env.settle()
    await table.wait(days=29, hours=23)
    assert await date_of(table) == "1541-03-1"
    await table.wait(hours=1)
    assert await rows_of(table) == {}


async def test_a_server_that_takes_the_bot_back_keeps_its_game(table):
    guild = table.bot.get_guild(table.guild.id)
    table.env.backend.remove_guild(guild.id)
    await table.env.settle()
    await table.bot.on_guild_join(guild)  # simcord cannot bring a server back.
    await table.wait(days=31)
    assert (await table.campaign()).removed_at is None


async def test_a_removal_while_the_bot_was_down_is_noticed(table, monkeypatch):
    monkeypatch.setattr(table.bot, "on_guild_remove", lambda guild: table.bot.outbox.sent())
    table.env.backend.remove_guild(table.guild.id)
    await table.restart()
    assert (await table.campaign()).wake_at == table.clock.now + timedelta(days=30)


async def test_an_outage_is_not_a_removal(table):
    await table.gm("game schedule", days="daily")
    table.env.backend.emit("GUILD_DELETE", {"id": str(table.guild.id), "unavailable": True})
    await table.env.settle()
    await table.bot.on_ready()
    await table.env.settle()
    await table.wait(days=31)
    assert (await date_of(table), seasons_posted(table)) == ("1541-05-4", [])

    await table.restart()
    await table.wait(hours=1)
    assert seasons_posted(table) == ["1541-05-4"]


async def test_one_command_and_its_buttons_lead_to_a_first_chronicle(server):
    made = await server.gm("game setup")
    (welcome,) = server.posts()
    assert (await welcome.press("Map", by=server.ann)).files
    await (await welcome.press("Found a realm", by=server.ann)).fill(name="Aldmark")
    await (await made.press("Move the clock")).press("Advance")
    assert "Spring 1541" in server.posts()[-1] and "Aldmark" in server.posts()[-1]
