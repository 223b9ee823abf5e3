"""One side of the export benchmark: a program that runs on today's code or on release 0.1's, whichever it imports.

It stores a long game in a new database, and prints a line. For each line that it then reads, it uses `/game export`
and prints what that took.
"""

import asyncio
import json
import sys
import time
from importlib.util import find_spec
from pathlib import Path
from unittest.mock import patch

import simcord

from benchmarks.games import founded
from bot.app import create_bot
from bot.settings import Settings

if find_spec("bot.ticks"):
    from bot import margins as map_changes
    from bot import ticks
    from bot.founding import new_campaign
    from engine.calendar import Span
    from tests.table import Clock, Errors, Table
else:
    from bot.chronicle import map_changes
    from bot.service import ticks
    from bot.service.founding import new_campaign
    from engine.base.calendar import Span
    from tests.support.table import Clock, Errors, Table


def play(change, years: int) -> None:
    """A tick's own work for each season, saved once at the end. Orders and maps would take longer than all the rest."""
    told = []
    with patch.object(map_changes, "news_map", return_value=None):
        for _ in range(4 * years):
            game = change.campaign.game
            since = game.date.seasons - ticks.chronicle.SEASONS_REMEMBERED
            recent = [passage for passage in told if passage.date.seasons >= since]
            resolved = ticks.resolve(game, change.campaign.rules, Span.SEASON, [], recent, [])
            change.replace_game(resolved.game)
            change.record(resolved.turn)
            told += resolved.turn.passages


async def serve(file: Path, realms: int, years: int) -> None:
    bot = create_bot(Clock(), Settings(_env_file=None, database_url=f"sqlite:///{file}"))
    async with simcord.run(bot, settle_timeout=600) as env:
        table = Table(env, Clock(), Errors())
        await env.settle()
        campaign = new_campaign(founded(realms), table.guild.id, table.gm.id, table.channel.id)
        await bot.games.create(campaign, lambda change: play(change, years))
        print("Stored", flush=True)
        for _ in sys.stdin:
            bot.games.close()  # Exports are rare, so each must start whatever does the work.
            began = time.perf_counter()
            result = await table.gm.actor.slash(table.channel, "game export")
            seconds, reply = time.perf_counter() - began, table.gm.read(result)
            assert reply.files, reply
            figures = {"seconds": seconds, "size": sum(file.size for file in reply.files), "files": len(reply.files)}
            print(json.dumps(figures | {"is_whole": "leaves out" not in reply}), flush=True)
        await bot.close()


if __name__ == "__main__":
    asyncio.run(serve(Path(sys.argv[1]), *map(int, sys.argv[2:])))
