"""The practice table: the real bot on a simulated server, shown in the browser, with a game under way."""

import contextlib
import itertools
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord
import simcord
from simcord.preview import Preview, _component_projection
from simcord.preview._markdown import markdown_tokens

from bot.app import Seneschal, create_bot
from bot.settings import Settings
from bot.text import shared_routes
from bot.text.buttons import MOVE_THE_CLOCK
from bot.text.card import Card
from bot.text.markup import bold, code, lines, small

_REALMS = {"Ann": "Aldmark", "Bob": "Brennor"}
_VISITORS = ("Cat", "Dan")
_WELCOME = Card(
    "Welcome to the practice table",
    lines(
        f"This is the real bot on a pretend server. You are {bold('Ann')}, who rules Aldmark. Try this:",
        f"{bold(1)} · Press {bold('My realm')} below, then {bold('Give an order')}.",
        f"{bold(2)} · At the top of the page, set {bold('Viewing as')} to {bold('GM')}.",
        f"{bold(3)} · Press {bold('Move the clock')} below, then {bold('Advance')}.",
        f"{bold(4)} · Read the chronicle. As Ann or Bob, press {bold('My report')} and {bold('My turn')} under it.",
        f"{bold('Cat')} and {bold('Dan')} have no realm. View as either to found one, or invite them to share yours.",
        f"To begin as a GM does, with no game, view as {bold('GM')} and press {bold('Start from nothing')}.",
        small(f"For a command, type {code('/')}, pick one and click the arrow. Each start is a new game."),
    ),
    buttons=[
        shared_routes.realm().button("My realm", style="primary"),
        MOVE_THE_CLOCK,
        shared_routes.help_page().button("Help"),
        shared_routes.ask_delete().button("Start from nothing"),
    ],
)


@dataclass
class PracticeTable:
    bot: Seneschal
    channel: simcord.ChannelHandle
    page: Preview


@contextlib.asynccontextmanager
async def open_table(port: int = 0) -> AsyncIterator[PracticeTable]:
    """A new game in a database file of its own. No setting is read, so it cannot touch a live game or its backups."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with TemporaryDirectory(prefix="seneschal-practice-") as folder:
        bot = create_bot(settings=Settings.model_construct(database_url=f"sqlite:///{Path(folder) / 'practice.db'}"))
        env = _pretend_discord(bot)
        async with contextlib.AsyncExitStack() as stack:
            await env.start()
            stack.push_async_callback(env.shutdown)
            stack.push_async_callback(bot.close)
            channel, viewers = await _begin(env, bot)
            async with env.preview(channel, viewers=viewers, layout="channel", port=port) as page:
                yield PracticeTable(bot, channel, page)


def _pretend_discord(bot: Seneschal) -> simcord.Env:
    env = simcord.Env(bot, settle_timeout=60)
    env.backend.bot_user.name = "Seneschal"
    env.backend.clock.advance(max(0, (bot.clock() - env.now()).total_seconds()))
    _component_projection.markdown_tokens = _with_blank_lines  # type: ignore[attr-defined]
    _forget_picks_on_edit(env)
    return env


def _with_blank_lines(value: Any, profile: str = "message", *, context: Any = None) -> list[dict[str, Any]]:
    """Discord shows a blank line in an embed. The page closes it up, which makes one block of a chronicle."""
    return markdown_tokens(value and str(value).replace("\n\n", "\n\u200b\n"), profile, context=context)


def _forget_picks_on_edit(env: simcord.Env) -> None:
    """The page keeps a menu's last pick through an edit, and will not send it twice, unless the menu has a new id."""
    edit, ids = env.backend.edit_message, itertools.count(1)

    def edit_and_renumber(*args: Any, **options: Any) -> Any:
        message = edit(*args, **options)
        for row in message.components:
            for control in row["components"]:
                control["id"] = next(ids)
        return message

    env.backend.edit_message = edit_and_renumber  # type: ignore[method-assign]


async def _begin(env: simcord.Env, bot: Seneschal) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    guild = env.create_guild("Practice table")
    channel = guild.create_text_channel("chronicle")
    managers = guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    gm = guild.add_member(env.create_user("GM"), roles=[managers])
    players = [guild.add_member(env.create_user(name)) for name in _REALMS]
    visitors = [guild.add_member(env.create_user(name)) for name in _VISITORS]
    await env.settle()
    await gm.slash(channel, "game setup")
    for player in players:
        await player.slash(channel, "realm found", name=_REALMS[player.name])
    # The welcome is to be the first thing that anyone sees.
    for viewer in (gm, *players):
        for message in channel.history(viewer=viewer):
            env.backend.delete_message(channel.id, message.id)
    (campaign_id,) = await bot.games.store.on_server(guild.id)
    await bot.games.change(campaign_id, lambda change: change.post(_WELCOME, news=False))
    await bot.outbox.sent()
    return channel, [*players, *visitors, gm]


async def run_table(port: int, *, browser: bool) -> None:
    try:
        async with open_table(port) as table:
            print(f"The practice table is at {table.page.url}\nCtrl-C closes it.", flush=True)
            if browser:  # In a thread, as some browsers return only when they are closed.
                threading.Thread(target=webbrowser.open, args=[table.page.url], daemon=True).start()
            await table.page.wait_closed()
    except simcord.SetupError as error:
        sys.exit(f"The practice table could not open ({error}): try another --port.")
