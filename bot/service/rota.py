"""Servers take turns at what only one can use at a time."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from engine.base.refusal import Refusal

MOST_IN_A_SERVER, MOST_IN_ALL = 10, 100  # that wait
LONGEST_WAIT = 240  # seconds. With the longest job, that is within the 15 minutes for which Discord takes a reply.

_BUSY = "I have too many books, maps and other long jobs in hand, so nothing was changed. Try again in a few minutes."


class Rota:
    """One job of each server that waits, in rotation. So none waits for more than one of any other's."""

    def __init__(self) -> None:
        self._waiting: dict[int, deque[asyncio.Future[None]]] = {}  # by server, whose turn is next first
        self._is_taken = False

    @asynccontextmanager
    async def turn(self, server: int) -> AsyncIterator[None]:
        if self._is_taken:
            await self._wait(server)
        self._is_taken = True
        try:
            yield
        finally:
            self._pass_on(server)

    async def _wait(self, server: int) -> None:
        if len(self._waiting.get(server, ())) >= MOST_IN_A_SERVER:
            raise Refusal(
                f"This server has {MOST_IN_A_SERVER} books, maps or other long jobs waiting, so nothing was changed. "
                "Try again once they have arrived."
            )
        if sum(map(len, self._waiting.values())) >= MOST_IN_ALL:
            raise Refusal(_BUSY)
        called = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(server, deque()).append(called)
        try:
            await asyncio.wait([called], timeout=LONGEST_WAIT)
        except asyncio.CancelledError:
            self._give_up(server, called)
            raise
        if not called.done():
            self._give_up(server, called)
            raise Refusal(_BUSY)

    def _give_up(self, server: int, called: asyncio.Future[None]) -> None:
        if called.done():
            self._pass_on(server)
        else:
            self._leave(server, called)

    def _leave(self, server: int, called: asyncio.Future[None]) -> None:
        self._waiting[server].remove(called)
        if not self._waiting[server]:
            del self._waiting[server]

    def _pass_on(self, served: int) -> None:
        if served in self._waiting:
            self._waiting[served] = self._waiting.pop(served)
        self._is_taken = bool(self._waiting)
        if self._waiting:
            server, queue = next(iter(self._waiting.items()))
            self._leave(server, called := queue[0])
            called.set_result(None)
