"""The connection to SQLite or PostgreSQL, and the two ways to use it: a read, or the one saving transaction."""

import asyncio
import re
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext, suppress
from functools import partial
from importlib import import_module
from inspect import signature
from pathlib import Path
from threading import Thread
from typing import Any, cast
from urllib.parse import urlencode
from weakref import WeakSet

from sqlalchemy import URL, AsyncAdaptedQueuePool, Executable, Row, event, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine
from sqlalchemy.pool import ConnectionPoolEntry, QueuePool

DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgresql": "postgresql+asyncpg", "postgres": "postgresql+asyncpg"}
PRAGMAS = {"busy_timeout": "30000", "journal_mode": "WAL", "synchronous": "FULL", "secure_delete": "ON"}
_IN_MEMORY = (None, "", ":memory:")
_TRIES = 5
_GRACE = 2  # seconds that closing waits for a query under way


class UnusableDatabase(Exception):
    """Carries one plain sentence for the host: what is wrong with the database, and what to do."""


class Database:
    def __init__(self, url: str | URL) -> None:
        self.url = _with_driver(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self.in_memory = self.is_sqlite and self.url.database in _IN_MEMORY
        self.file = Path(self.url.database or "") if self.is_sqlite and not self.in_memory else None
        self._engine = _sqlite(self.url) if self.is_sqlite else _postgres(self.url)
        self._closed = False
        self._stopping: WeakSet[Thread] = WeakSet()
        event.listen(self._engine.sync_engine, "checkin", self._checked_in)
        if self.is_sqlite:
            # aiosqlite reports a connection closed just before its thread ends, and has no public way to wait for it.
            event.listen(
                self._engine.sync_engine, "close", lambda c, _: self._stopping.add(c.driver_connection._thread)
            )
        # SQLite has one writer. Queueing here is fair, and spares each waiter a thread that polls.
        self._writer: AbstractAsyncContextManager[None] = asyncio.Lock() if self.is_sqlite else nullcontext()

    @classmethod
    def at(cls, file: Path) -> "Database":
        return cls(URL.create("sqlite", database=str(file)))

    def __str__(self) -> str:
        """Where it is, without any password."""
        return str(self.file or self.url.set(drivername=self.url.get_backend_name(), query={}))

    @property
    def connection_errors(self) -> tuple[type[Exception], ...]:
        """What the driver raises as it connects, which SQLAlchemy does not wrap."""
        if self.is_sqlite:
            return ()
        asyncpg = import_module("asyncpg")
        return asyncpg.PostgresError, asyncpg.ClientConfigurationError

    async def rows(self, query: Executable, **values: object) -> Sequence[Row[*tuple[Any, ...]]]:
        """Run one query, which sees one consistent state and waits for no writer."""
        async with self._engine.connect() as connection:
            return (await connection.execute(query, values)).all()

    @asynccontextmanager
    async def saving(self) -> AsyncIterator[AsyncConnection]:
        """A transaction that is on disk when the block ends, or else leaves no trace."""
        async with self._writer, self._engine.begin() as connection:
            if self.is_sqlite:
                await connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """Several reads that all see the same moment."""
        async with self._engine.connect() as connection:
            if self.is_sqlite:
                await connection.exec_driver_sql("BEGIN")
            else:
                await connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    async def aclose(self) -> None:
        self._closed = True
        with suppress(TimeoutError):
            async with asyncio.timeout(_GRACE):
                while self._in_use():
                    await asyncio.sleep(0.001)
        await self._engine.dispose()
        while any(thread.is_alive() for thread in self._stopping):
            await asyncio.sleep(0.001)

    def _in_use(self) -> int:
        """How many connections are out, counting those that are still being opened."""
        return cast("QueuePool", self._engine.pool).checkedout()

    def _checked_in(self, _: object, entry: ConnectionPoolEntry) -> None:
        if self._closed:  # A command that outlasts the bot must not leave its connection open.
            entry.close()


def _with_driver(text: str | URL) -> URL:
    if re.search(r"://[^:/]*:[^@]*@[^=]*@", str(text)):  # The rest of the password would be shown as the host.
        raise UnusableDatabase("The password in DATABASE_URL has an @ in it: write that as %40.")
    try:
        url = make_url(text)
        return url.set(drivername=DRIVERS[url.get_backend_name()])
    except (ArgumentError, KeyError, ValueError):
        raise UnusableDatabase(
            "DATABASE_URL must read like sqlite:////path/to/seneschal.db or postgresql://user:password@host/name."
        ) from None


def _sqlite(url: URL) -> AsyncEngine:
    engine = create_async_engine(
        url,
        poolclass=AsyncAdaptedQueuePool,
        pool_size=1 if url.database in _IN_MEMORY else 4,  # Each connection to memory would be a database of its own.
        max_overflow=0,
        hide_parameters=True,
    )

    @event.listens_for(engine.sync_engine, "connect")
    def prepare(connection: DBAPIConnection, entry: Any) -> None:
        # One damaged byte would otherwise fail every query that meets its row.
        entry.driver_connection.text_factory = partial(bytes.decode, errors="replace")
        connection.isolation_level = None  # The driver begins no transaction by itself; `saving` does.
        cursor = connection.cursor()
        for pragma, value in PRAGMAS.items():
            _insist(cursor, f"PRAGMA {pragma}={value}")
        cursor.close()

    return engine


def _insist(cursor: Any, statement: str) -> None:
    """When two processes turn a new file to WAL together, SQLite refuses one at once, whatever the busy timeout."""
    for tries_left in reversed(range(_TRIES)):
        try:
            cursor.execute(statement)
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not tries_left:
                raise


def _postgres(url: URL) -> AsyncEngine:
    try:
        keywords = {*signature(import_module("asyncpg").connect).parameters, "prepared_statement_cache_size"}
    except ImportError:
        raise UnusableDatabase("PostgreSQL needs its driver: install Seneschal with the `postgres` extra.") from None
    # SQLAlchemy hands a URL's options to asyncpg as keywords, but it reads libpq's, such as sslmode, only in a URL.
    libpq = {key: value for key, value in url.query.items() if key not in keywords}
    url = url.difference_update_query(libpq)
    options: dict[str, object] = {}
    if (seconds := str(libpq.get("connect_timeout"))).isdecimal():
        del libpq["connect_timeout"]
        options["timeout"] = int(seconds) or None
    if libpq:
        options["dsn"] = f"postgresql://?{urlencode(libpq, doseq=True)}"
    return create_async_engine(url, connect_args=options, pool_pre_ping=True, hide_parameters=True)
