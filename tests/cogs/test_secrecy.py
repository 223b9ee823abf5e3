"""Two servers play the same game, but one has secrets planted in it. Nobody else may be able to tell which is which.

The walk reads the command tree, so a new command is searched for leaks without a change here.
"""

import re
import sys

import discord
import pytest

from engine.ambitions import granting
from engine.core import outcomes, renown
from engine.gm.additions.designs import decree
from engine.state.decisions import Scene
from engine.state.rival import RICH, SetMove
from engine.steward import forecast
from engine.war import wars
from tests.support.table import Table

RIVAL = "Tessary"
GUESSES = ["Aldmark", RIVAL, "An intrigue at court"]  # what a spy would type
TRIED = 1  # suggestions for each option, and choices in each menu
NOT_WALKED = (
    "gm",
    "game",
    "tick",
    "undo",
    "realm leave",
    "realm found",
    "realm claim",
)  # the GM's, and those that unseat the walker
FILLERS = {discord.AppCommandOptionType.string: "Aldmark", discord.AppCommandOptionType.integer: 1}


def one_run(view, seasons):
    return forecast.sum_up(view, seasons, [forecast.run(view, seasons, 7)])


@pytest.fixture
async def twins(server, monkeypatch):
    monkeypatch.setattr("bot.service.founding.draw_seed", lambda: 7)
    # A forecast throws fresh dice for as long as it has time, which alone would tell the two games apart.
    monkeypatch.setattr(sys.modules["cogs.orders.forecast"], "_in_time", one_run)
    tables = server, Table(server.env, server.clock, server.errors)
    await server.env.settle()
    for table in tables:
        await table.begin()
        await table.gm("gm rival", name=RIVAL, temperament="Pious", near="Brennor", scripted=True)
        await table.gm("gm set", target=RIVAL, field="Character", value="Wary")
    return tables


def hold_back_intrigues(play):
    """By the rules, one that runs for longer than a season comes to light."""
    for thread in play.game.threads.values():
        if thread.hidden and thread.kind == "rival-intrigue":
            thread.stage = 1


async def plant(table):
    def behind_the_screen(play):
        rival = next(rival for rival in play.rivals() if rival.name == RIVAL)
        rival.temperament, rival.treasury, rival.stability, rival.veterancy = "treacherous", RICH, 9, 2
        rival.field_power += 15
        rival.legitimacy += 7
        decree(play, rival, "false-coin", play.game.realms["r2"])
        rival.design.seasons_left = 12
        granting.give(play, play.game.realms["r1"], "Bring Brennor low")
        renown.grant(play, play.game.realms["r1"], 5, "plotted well", "intrigue", secret=True)
        rival.plan = SetMove(move="intrigue", toward="r1")
        outcomes.open_thread(play, play.game.realms["r2"], "rival-intrigue", Scene(other=rival.id))
        play.game.realms["r1"].coin += 11

    await table.edit(behind_the_screen)
    for options in ({"name": "Espionage", "target": RIVAL}, {"name": "Counter-Spy"}):
        assert not (await table.ann("project", **options)).refused


async def give_orders(table):
    [target, *_] = await table.ann.suggest("army attack", "province")
    [front, *_] = await table.ann.suggest("army deploy", "province")
    for command, options in (
        ("project", {"name": "Sabotage", "target": "Brennor"}),
        ("army attack", {"province": target}),
        ("army deploy", {"province": front, "hordes": "3 Heavy Foot"}),
    ):
        assert not (reply := await table.ann(command, **options)).refused, reply


def seen(reply):
    """Everything that reached the reader's client, but for the ids of users and channels, and the controls' stamp."""
    parts = [reply.markdown, reply.private, len(reply.pinged), [file.size for file in reply.files]]
    parts += [row.to_dict() for message in reply.messages for row in message.components]
    return re.sub(r"(?<=\d:)[\w-]{20}(?=:)|\d{15,}", "ID", repr(parts))


async def walk(person, log, pressed):
    commands = (c for c in person.table.bot.tree.walk_commands() if isinstance(c, discord.app_commands.Command))
    for command in sorted(commands, key=lambda command: command.qualified_name):
        if not command.qualified_name.startswith(NOT_WALKED):
            for options in await ways_to_call(person, command, log):
                await use(person, command.qualified_name, options, log, pressed)


async def ways_to_call(person, command, log):
    """The command with only what it needs, and then with each option varied in turn."""
    path, needed, varied = command.qualified_name, {}, []
    for option in command.parameters:
        values = [choice.value for choice in option.choices] or [FILLERS.get(option.type)]
        if option.autocomplete:
            log[path, option.name] = await person.suggest(path, option.name, notes=True, **needed)
            offered = await person.suggest(path, option.name, **needed)
            values = offered[:TRIED] + [g for g in GUESSES if not offered or g in offered or option.name == "name"]
        if values == [None]:
            if option.required:
                return []
            continue
        if option.required:
            needed[option.name] = values[0]
        varied += [{option.name: value} for value in values[option.required :] if option.autocomplete or option.choices]
    return [needed | options for options in ({}, *varied)]


async def use(person, path, options, log, pressed):
    """Records the reply, and what lies behind each control that has not been tried yet."""
    reply = await person(path, **options)
    log[path, repr(options)] = seen(reply)
    controls = [(label, "press") for label in reply.buttons] + [(label, "pick") for label in reply.choices[:TRIED]]
    for label, how in controls:
        if label not in pressed:
            reply = reply or await person(path, **options)
            if label in (*reply.buttons, *reply.choices):
                pressed.add(label)
                log[path, repr(options), label] = seen(await getattr(reply, how)(label))
                reply = None  # A press can take its place.


async def pry(person, log):
    """The odds and advice for everything that is aimed at another realm, which need two options to agree."""
    for target in ("Aldmark", RIVAL):
        log["deals", target] = await person.suggest("diplomacy offer", "deal", notes=True, realm=target)
        for name in ("Espionage", "Sabotage", "Demoralise", "Incite Unrest"):
            log[name, "targets"] = await person.suggest("project", "target", notes=True, name=name)
            log[name, target] = seen(await person("project", name=name, target=target))
            assert "There is no" not in log[name, target]


async def all_that_bob_can_see(table, plotting):
    """Some secrets run through a season unseen. Those that a battle or a Project would reveal are left waiting."""
    await table.edit(lambda play: wars.declare(play, play.game.realms["r2"], play.game.realms["r1"]))
    if plotting:
        await plant(table)
    log = {"the season's post": seen(await table.tick())}
    if plotting:
        await table.edit(hold_back_intrigues)
        await give_orders(table)
    log["the month's post"] = seen(await table.tick("month"))
    log["the channel"] = [seen(post) for post in table.posts()]
    await pry(table.bob, log)
    await walk(table.bob, log, set())
    return log


async def test_no_secret_shows_in_anything_that_another_realm_can_see(twins):
    clean, planted = twins
    without, within = await all_that_bob_can_see(clean, False), await all_that_bob_can_see(planted, True)
    assert len(without) > 100
    for key in without | within:
        assert within.get(key) == without.get(key), key
    game = await planted.game()
    assert {order.kind for order in game.realms["r1"].orders} >= {"project", "deploy", "attack"}
    assert {thread.realm for thread in game.threads.values() if thread.hidden} >= {"r2"}
