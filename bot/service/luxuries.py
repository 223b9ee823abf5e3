"""Work that no tick or order may wait for: books, exports, forecasts, pictures and the like.

Python runs one thread at a time, so seconds of work in a thread would slow every server. That goes to the worker.
"""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from bot.model.archive import Archive
from bot.model.campaign import CampaignHeader
from bot.service.rota import Rota
from bot.service.worker import Stopping, Worker
from bot.store.history import History

T = TypeVar("T")
Read = TypeVar("Read")

LONGEST, LONGEST_ON_A_HISTORY = 120, 600  # seconds


class Luxuries:
    def __init__(self, history: History) -> None:
        self._history = history
        self.worker = Worker()
        self._long, self._brief = Rota(), Rota()
        self._errands = ThreadPoolExecutor(1, thread_name_prefix="seneschal-worker")
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="seneschal-brief")

    async def apart(self, server: int, job: Callable[[], T], seconds: float = LONGEST) -> T:
        """In the worker. The job is a module's function, or a `partial` of one, and takes games but no views."""
        async with self._long.turn(server):
            return await self._in_the_worker(job, seconds)

    async def apart_on(self, server: int, read: Callable[[], Awaitable[Read]], job: Callable[[Read], T]) -> T:
        """The same, for a job that needs much from the database. That is read in its turn, so waiting costs nothing."""
        async with self._long.turn(server):
            return await self._in_the_worker(partial(job, await read()), LONGEST_ON_A_HISTORY)

    async def on_archive(self, campaign: CampaignHeader, job: Callable[[Archive], T], *, journal: bool = False) -> T:
        """The same, given all that is stored of a campaign but, unless it is wanted, the journal of past turns."""

        async def read() -> Archive:
            return Archive(**vars(await self._history.stored(campaign.id, whole_journal=journal)))

        return await self.apart_on(campaign.guild_id, read, job)

    async def _in_the_worker(self, job: Callable[[], T], seconds: float) -> T:
        return await self._in(self._errands, partial(self.worker.run, job, seconds))

    async def briefly(self, server: int, job: Callable[[], T]) -> T:
        """In a thread that is not the ticks', for what takes less time than the worker does to start."""
        async with self._brief.turn(server):
            return await self._in(self._thread, job)

    async def _in(self, thread: ThreadPoolExecutor, job: Callable[[], T]) -> T:
        if self.worker.is_closed:
            raise Stopping
        return await asyncio.wrap_future(thread.submit(job))

    def close(self) -> None:
        self.worker.close()
        self._errands.shutdown()
        self._thread.shutdown()
