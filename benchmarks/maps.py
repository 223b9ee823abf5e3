"""A world from Azgaar's generator: the file that `MAP` names, or else a made-up one of the usual size."""

import asyncio
import os
import resource
import statistics
import time
from functools import partial
from pathlib import Path

from benchmarks import games
from benchmarks.measuring import Row
from bot.files import kinds, worlds
from bot.files.importing import Imported
from bot.service import ticks
from bot.service.luxuries import LONGEST
from bot.service.worker import Worker
from bot.store.uploads import Upload
from engine.base.calendar import Span
from engine.core.play import Play
from engine.gm.takeover import take_over
from engine.rules import load_rules
from tests.support.azgaar import blocks

_NAP = 0.01
_SEASONS = 8


def _file() -> Upload:
    if path := os.environ.get("MAP"):
        return kinds.unpacked(Upload(path, Path(path).read_bytes()))
    return Upload("made-up.map", blocks(16, 12, 5, [25, 2, *[11] * 15]).as_map())


async def imported_and_played(_: Path) -> list[Row]:
    file, before = _file(), resource.getrusage(resource.RUSAGE_CHILDREN)
    own = time.process_time()
    worker, job = Worker(), partial(worlds.new_world, file.data, kinds.kind_of(file))
    reading = asyncio.ensure_future(asyncio.to_thread(worker.run, job, LONGEST))
    longest = 0.0
    while not reading.done():
        began = time.process_time()
        await asyncio.sleep(_NAP)
        longest = max(longest, time.process_time() - began)
    worker.close()
    imported, used = reading.result(), resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = used.ru_utime + used.ru_stime - before.ru_utime - before.ru_stime + time.process_time() - own
    size = f"{len(imported.game.provinces)} provinces, {len(file.data) / 2**20:.1f} MB"
    seasons = _seasons(imported)
    median = f"median {statistics.median(seasons) * 1000:.0f} ms"
    return [
        Row("Reading, trying and drawing a map", size, seconds * 1000, 10_000, " ms"),
        Row("The most memory of the process that does it", "", used.ru_maxrss / 1024, 500, " MB"),
        Row("Meanwhile, the longest that the bot itself is busy", "", longest * 1000, 250, " ms"),
        Row(f"The slowest of its first {_SEASONS} seasons, with 3 realms", median, max(seasons) * 1000, 1000, " ms"),
    ]


def _seasons(imported: Imported) -> list[float]:
    """The largest state, the smallest and one between are played."""
    rules, outlines, taken = load_rules(), imported.outlines, []
    play = Play(imported.game, rules)
    by_size = sorted(play.rivals(), key=lambda rival: len(rival.provinces))
    realms = [take_over(play, by_size[place]).id for place in (0, len(by_size) // 2, -1)]
    for _ in range(_SEASONS):
        games.order_as_advised(play)
        began = time.process_time()
        resolved = ticks.resolve(play.game, rules, Span.SEASON, [], [], realms, outlines=outlines)
        taken.append(time.process_time() - began)
        play = Play(resolved.game, rules)
    return taken
