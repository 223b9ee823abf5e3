"""Every GM command and control, found by walking the bot, so that a new one is covered without being listed."""

import discord
from discord import AppCommandOptionType as Kind

from bot.text.card import Button, Card
from tests.support.service import another, rows_of

GM_COMMANDS = ("game", "gm", "tick", "undo")
GM_MODULES = (
    "cogs.game.settings",
    "cogs.gm",
    "cogs.game.homebrew",
    "cogs.game.schedule",
    "cogs.game.tick",
    "cogs.game.transfer",
)


def gm_commands(table):
    for command in table.bot.tree.walk_commands():
        if isinstance(command, discord.app_commands.Command) and command.qualified_name.split()[0] in GM_COMMANDS:
            yield command


def any_value(table, option):
    if option.choices:
        return option.choices[0].value
    values = {
        Kind.integer: 1,
        Kind.number: 1,
        Kind.boolean: True,
        Kind.user: table.bob,
        Kind.attachment: ("game.json", b"{}"),
    }
    return values.get(option.type, "Aldmark")


async def test_a_player_is_refused_every_gm_command_and_its_autocomplete(table):
    await table.tick()
    before = await table.campaign(), await rows_of(table)
    commands = list(gm_commands(table))
    assert len(commands) >= 12
    for command in commands:
        required = {option.name: any_value(table, option) for option in command.parameters if option.required}
        reply = await table.ann(command.qualified_name, **required)
        assert reply.refused and "Manage Server" in reply, command.qualified_name
        for option in command.parameters:
            if option.autocomplete:
                assert await table.ann.suggest(command.qualified_name, option.name) == [], command.qualified_name
    assert (await table.campaign(), await rows_of(table)) == before


async def test_a_player_is_refused_every_gm_control(table):
    actions = table.bot.wiring.actions.items()
    names = [name for name, action in actions if action.route.gm or action.handler.__module__.startswith(GM_MODULES)]
    card = Card(text="Controls", buttons=[Button(name, name) for name in names])
    posted = len(table.posts())
    await table.change(lambda change: change.post(card))
    await table.wait()
    before, pressed = await table.campaign(), []
    for post in table.posts()[posted:]:
        for name in post.buttons:
            assert "Only a GM" in await post.press(name, by=table.ann), name
            pressed.append(name)
    assert pressed == names and "tick.advance" in names and await table.campaign() == before


async def test_being_a_gm_or_a_player_in_one_server_counts_for_nothing_in_another(table):
    other = await another(table)
    await other.gm("game setup")
    before = await table.campaign(), await rows_of(table)
    for person in (table.gm, table.ann):
        visitor = type(person)(other, other.guild.add_member(person.actor.user))
        assert "Only a GM" in await visitor("tick")
        assert "no realm yet" in await visitor("realm show")
        assert (await visitor("realm show", realm="Aldmark")).refused
    await other.tick()
    await (await other.gm("undo")).press("Undo")
    await (await other.gm("game delete")).press("Delete")
    assert (await table.campaign(), await rows_of(table)) == before
