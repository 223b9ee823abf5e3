"""Where Discord's own client differs from simcord. `tests.support.client` holds every other test to the same."""

import discord
import pytest
import simcord

from bot.ui.caller import NOTE
from bot.ui.options import take_names
from engine.base.refusal import Refusal
from tests.support.table import commands_of


async def test_a_form_has_a_new_id_each_time(table):
    await table.ann("petition", text="A fair")
    inbox = await table.gm("gm inbox")
    ids = {(await inbox.press("Grant it")).result.modal["custom_id"] for _ in range(2)}
    assert len(ids) == 2


async def test_a_pick_that_is_refused_can_be_picked_again(table):
    sheet = await table.ann("realm show")
    await table.gm("gm seat", player=table.ann)
    for _ in range(2):
        assert "nothing was changed" in await sheet.pick(sheet.choices[0])


async def test_people_are_named_even_after_a_restart_and_a_departure(table):
    odd = table.join("**@everyone")
    await table.gm("gm seat", player=odd, realm="Aldmark")
    table.guild.remove_member(table.bob.actor)
    await table.restart()
    status = await table.gm("status")
    assert "Aldmark: Ann and **@everyone" in status and "Brennor: Bob" in status
    assert "Gwen " in await table.ann("log")
    assert any("**@everyone now plays Aldmark" in post for post in table.posts())


async def test_a_suggestions_name_is_taken_for_its_value(table):
    await table.tick()
    assert repr(await table.ann("report", date="1541-05-4 Spring 1541")) == repr(await table.ann("report"))
    assert "(America/New_York)" in await table.gm("game schedule", days="daily", timezone="America/New_York (est)")


async def test_every_suggestions_name_gives_the_command_its_value(server, monkeypatch):
    await server.begin(estates=True, houses=True)
    await server.tick()
    heard, tried = {}, 0

    def stop(caller, suggested, *, gm):
        take_names(caller, suggested, gm=gm)
        heard.update(caller.options)
        raise Refusal("Far enough.")

    monkeypatch.setattr("bot.ui.cog.take_names", stop)
    for command in commands_of(server.bot):
        path = command.qualified_name
        person = server.gm if path.startswith(("gm ", "game ")) else server.ann
        needed = [each for each in command.parameters if each.required]
        if any(each.choices or each.type is not discord.AppCommandOptionType.string for each in needed):
            continue
        for option in (each.name for each in command.parameters if each.autocomplete):
            offered = await person.actor.autocomplete(server.channel, path, option, "")
            for choice in [each for each in offered if each["name"].partition(NOTE)[0] != each["value"]][-1:]:
                await person(path, **{each.name: "?" for each in needed} | {option: choice["name"]})
                assert heard[option] == choice["value"], f"/{path} {option}"
                tried += 1
    assert tried > 5


@pytest.mark.parametrize("joined", [True, False])
async def test_a_thread_that_is_not_cached_can_be_a_room(table, joined):
    thread = await table.bot.get_channel(table.channel.id).create_thread(name="plots")
    await thread.add_user(discord.Object(table.ann.id))
    await table.env.settle()
    thread.guild._remove_thread(thread)  # As when it is archived, or is private and was never joined.
    if not joined:
        table.env.inject_error("GET", f"/channels/{thread.id}", status=403, code=50001)
    handle = simcord.ChannelHandle(table.env, table.guild, table.env.backend.get_channel(thread.id))
    reply = await table.ann("realm channel", channel=handle)
    if joined:
        await reply.press("Use this channel")
        assert list((await table.campaign()).rooms.values()) == [thread.id]
    else:
        assert reply.refused and "mention me there to add me" in reply


async def test_a_file_waits_for_a_deferral(table):
    for person, command in ((table.ann, "map"), (table.gm, "game export")):
        table.env.http_requests.clear()
        assert (await person(command)).files
        (callback,) = (request for request in table.env.http_requests if request.path.endswith("/callback"))
        assert callback.json["type"] == discord.InteractionResponseType.deferred_channel_message.value


async def test_an_install_with_no_bot_member_is_told_so(server):
    server.bot._connection._remove_guild(server.bot.get_guild(server.guild.id))
    reply = await server.gm("game setup")
    assert reply.refused and "my commands but not me" in reply and "scope=bot" in reply
