"""SQLite, in threads. A whole query or transaction goes to its thread at once, as a trip costs more than most do."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, ExitStack, asynccontextmanager, nullcontext
from functools import partial

from sqlalchemy import URL, Connection, Engine, QueuePool, create_engine, event

from bot.store.backend import T, Transaction, Work

PRAGMAS = {
    "busy_timeout": "30000",
    "journal_mode": "WAL",
    "synchronous": "FULL",
    "secure_delete": "ON",
    "cache_size": "-500",  # In kB, for each connection. The system caches the file as well.
}
_READERS = 3
_TRIES = 5


class Sqlite:
    def __init__(self, url: URL, *, in_memory: bool) -> None:
        self.engine = _engine(url, in_memory)
        self._closed = False
        self._writer = ThreadPoolExecutor(1, "seneschal-writing")
        self._readers = self._writer if in_memory else ThreadPoolExecutor(_READERS, "seneschal-reading")
        self._copier = self._writer if in_memory else ThreadPoolExecutor(1, "seneschal-copying")
        self._writing = asyncio.Lock()
        # Each connection to memory would be a database of its own, so readers take turns on the writer's.
        self._reading: AbstractAsyncContextManager[None] = self._writing if in_memory else nullcontext()

    async def read(self, work: Work[T], *, brief: bool) -> T:
        def whole() -> T:
            with self.engine.connect() as connection:
                return work(connection)

        await asyncio.sleep(0)  # A run of brief reads must not keep other commands waiting.
        async with self._reading:
            return whole() if brief else await self._in(self._readers, whole)

    async def write(self, work: Work[T]) -> T:
        def whole() -> T:
            with self.engine.begin() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                return work(connection)

        async with self._writing:
            return await self._in(self._writer, whole)

    @asynccontextmanager
    async def saving(self) -> AsyncIterator[Transaction]:
        async with self._writing, self._held_open(self._writer, "BEGIN IMMEDIATE") as transaction:
            yield transaction
            await transaction.run_sync(Connection.commit)

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Transaction]:
        async with self._reading, self._held_open(self._copier, "BEGIN") as transaction:
            yield transaction

    @asynccontextmanager
    async def _held_open(self, thread: ThreadPoolExecutor, begin: str) -> AsyncIterator[Transaction]:
        """With a single thread, the connection is closed only after a step whose caller was cancelled."""
        held = ExitStack()
        try:
            connection = await self._in(thread, lambda: held.enter_context(self.engine.connect()))
            await self._in(thread, partial(connection.exec_driver_sql, begin))
            yield Transaction(lambda work: self._in(thread, partial(work, connection)))
        finally:
            await asyncio.shield(self._in(thread, held.close))

    async def _in(self, threads: ThreadPoolExecutor, fn: Callable[[], T]) -> T:
        if self._closed:  # A command that outlasts the bot must start no thread.
            return fn()
        return await asyncio.wrap_future(threads.submit(fn))  # simcord idles for 50 ms after a `run_in_executor`.

    async def aclose(self, *, idle: bool) -> None:
        self._closed = True
        for threads in (self._writer, self._readers, self._copier):
            threads.shutdown(wait=idle)
        self.engine.dispose()


def _engine(url: URL, in_memory: bool) -> Engine:
    engine = create_engine(
        url,
        poolclass=QueuePool,
        pool_size=1 if in_memory else _READERS + 3,  # One for each thread.
        max_overflow=0 if in_memory else -1,
        pool_use_lifo=True,  # The connection that was used last has the pages at hand.
        connect_args={"check_same_thread": False},
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        # One damaged byte would otherwise fail every query that meets its row.
        connection.text_factory = partial(bytes.decode, errors="replace")
        connection.isolation_level = None  # The driver begins no transaction by itself.
        cursor = connection.cursor()
        for pragma, value in PRAGMAS.items():
            _insist(cursor, f"PRAGMA {pragma}={value}")
        cursor.close()

    return engine


def _insist(cursor: sqlite3.Cursor, statement: str) -> None:
    """When two processes turn a new file to WAL together, SQLite refuses one at once, whatever the busy timeout."""
    for tries_left in reversed(range(_TRIES)):
        try:
            cursor.execute(statement)
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not tries_left:
                raise
