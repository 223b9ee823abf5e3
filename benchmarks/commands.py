"""Commands and ticks as the bot does them, through simcord and a SQLite file."""

import itertools
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from unittest.mock import patch

import aiosqlite
import discord
import simcord

from benchmarks import games
from benchmarks.measuring import Row, compared, timed
from bot.app import create_bot
from bot.chronicle import map_changes
from bot.host.serve import tune_interpreter
from bot.model.change import Change
from bot.service import seats, ticks
from bot.service.founding import new_campaign
from bot.service.throttle import Throttle
from bot.settings import Settings
from engine.base.calendar import Span
from engine.state.game import Game
from tests.support.table import Clock, Errors, Table, commands_of

CENTURY = 99 * 4  # Seasons before year 100.


@asynccontextmanager
async def _simulated(folder: Path) -> AsyncIterator[simcord.Env]:
    settings = Settings(_env_file=None, database_url=f"sqlite:///{folder / 'seneschal.db'}")
    bot = create_bot(Clock(), settings)
    bot.throttle = Throttle(10**6, 1, "commands")
    async with simcord.run(bot, settle_timeout=60) as env:
        tune_interpreter()
        try:
            yield env
        finally:
            await bot.close()


async def _table(env: simcord.Env, game: Game) -> Table:
    """A new server with this game, in which Ann plays the first realm that stands."""
    table = Table(env, Clock(), Errors())
    await env.settle()
    campaign = new_campaign(game.copied(), table.guild.id, table.gm.id, table.channel.id)
    await table.bot.games.create(campaign, lambda change: seats.move(change, table.ann.id, change.play.realms()[0].id))
    return table


async def _use(table: Table, path: str, **options: str) -> float:
    began = time.perf_counter()
    result = await table.ann.actor.slash(table.channel, path, **options)
    seconds = time.perf_counter() - began
    assert not table.ann.read(result).refused
    return seconds


async def _tick(table: Table) -> float:
    """From pressing Advance until the season is posted. It is then undone, so that each trial is the same."""
    asked = await table.gm.actor.slash(table.channel, "tick")
    seconds = await timed(table.gm.actor.click(asked.response.message, label="Advance"))
    assert not (await (await table.gm("undo")).press("Undo")).refused
    return seconds


async def against_a_bare_command(folder: Path) -> list[Row]:
    async with _simulated(folder) as env, aiosqlite.connect(folder / "bare.db") as database:
        for statement in ("PRAGMA journal_mode=WAL", "PRAGMA synchronous=FULL", "CREATE TABLE orders (name TEXT)"):
            await database.execute(statement)

        @env.bot.tree.command(description="The least that a command which saves can do")
        async def bare(interaction: discord.Interaction, name: str) -> None:
            await interaction.response.defer(ephemeral=True)
            await database.execute("INSERT INTO orders VALUES (?)", (name,))
            await database.commit()
            await interaction.edit_original_response(content="Ordered.")

        await env.bot.tree.sync()
        table, unread = await _table(env, games.founded(7)), await _table(env, games.founded(7))
        ours = partial(_use, table, "project", name="Foster Growth")

        async def cold() -> float:
            unread.bot.games.shared.forget(await unread.campaign_id())
            return await _use(unread, "project", name="Foster Growth")

        async def theirs() -> float:
            return await timed(table.ann.actor.slash(table.channel, "bare", name="Foster Growth"))

        return [
            await compared("`/project` (7 realms) against a bare command", ours, theirs, 4, times=200),
            await compared("The same, when the game is not yet open", cold, theirs, None, times=200),
        ]


async def old_against_new(folder: Path) -> list[Row]:
    async with _simulated(folder) as env:
        first = games.with_orders(games.founded(3))
        old = await _table(env, first)

        async def season(change: Change) -> None:
            games.order_as_advised(change.play)
            await ticks.take(old.bot.games, change, Span.SEASON)

        # The maps would take as long as all the rest, and are no part of what a game keeps of its past.
        with patch.object(map_changes, "news_map", return_value=None):
            for _ in range(CENTURY):
                await old.bot.games.apply(await old.campaign_id(), season)
                await old.bot.outbox.sent()
        game = games.with_orders(await old.game())
        await old.change(lambda change: change.replace_game(game.copied()))
        twin, young = await _table(env, game), await _table(env, first)
        sizes = [f"{len(each.provinces)}" for each in (game, first)]
        others = {
            "the same world with no past": (twin, 1.2),
            f"its year 1 ({' provinces against '.join(sizes)})": (young, None),
        }
        return [
            await compared(f"{name} in year 100 against {what}", partial(trial, old), partial(trial, other), most, 15)
            for what, (other, most) in others.items()
            for name, trial in (("A tick", _tick), ("`/realm show`", partial(_use, path="realm show")))
        ]


async def large_against_small(folder: Path) -> list[Row]:
    async with _simulated(folder) as env:
        large, small = [await _table(env, games.with_orders(games.founded(realms))) for realms in (30, 3)]
        row = await compared(
            "A tick of 30 realms against one of 3", partial(_tick, large), partial(_tick, small), 12, 15
        )
        await large.gm("game settings", estates=True, houses=True)
        await large.tick()
        await large.gm("gm seat", player=large.gm, realm="Corrow")
        seconds, slowest = max([(seconds, name) async for seconds, name in _autocompletes(large)])
        return [row, Row("The slowest autocomplete with 30 realms", slowest, seconds * 1000, 3000, " ms")]


async def _autocompletes(table: Table) -> AsyncIterator[tuple[float, str]]:
    """Every option's, with the options before it filled in from their first few suggestions."""
    for command, nth in itertools.product(commands_of(table.bot), range(2)):
        path, filled = command.qualified_name, {}
        for option in (option.display_name for option in command.parameters if option.autocomplete):
            seconds = await timed(table.gm.suggest(path, option, **filled))
            yield seconds, f"`{option}` of `/{path}`"
            if offered := (await table.gm.suggest(path, option, **filled))[nth:]:
                filled[option] = offered[0]
