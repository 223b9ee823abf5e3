"""The connection to SQLite or PostgreSQL, and the two ways to use it: a read, or the one saving transaction."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Executable, Row, event, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.pool import ConnectionPoolEntry

from bot.store.backend import Backend, T, Transaction, UnusableDatabase, Work
from bot.store.sqlite import Sqlite

__all__ = ["Database", "UnusableDatabase"]

Rows = Sequence[Row[*tuple[Any, ...]]]

DRIVERS = {"sqlite": "sqlite+pysqlite", "postgresql": "postgresql+asyncpg", "postgres": "postgresql+asyncpg"}
_IN_MEMORY = (None, "", ":memory:")
_GRACE = 2  # seconds that closing waits for a query under way


class Database:
    def __init__(self, url: str | URL) -> None:
        self.url = _with_driver(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self.in_memory = self.is_sqlite and self.url.database in _IN_MEMORY
        self.file = Path(self.url.database or "") if self.is_sqlite and not self.in_memory else None
        self._backend = Sqlite(self.url, in_memory=self.in_memory) if self.is_sqlite else _postgres(self.url)
        self._closed = False
        self._under_way = 0
        event.listen(self._backend.engine, "checkin", self._checked_in)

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

    async def rows(self, query: Executable, **values: object) -> Rows:
        """Run one query, which sees one consistent state and waits for no writer."""
        return await self._read(query, values, brief=False)

    async def look_up(self, query: Executable, **values: object) -> Rows:
        """`rows`, for a few that an index finds. SQLite reads those in less time than a trip to a thread takes."""
        return await self._read(query, values, brief=True)

    async def _read(self, query: Executable, values: dict[str, object], *, brief: bool) -> Rows:
        with self._counted():
            return await self._backend.read(lambda connection: connection.execute(query, values).all(), brief=brief)

    async def write(self, work: Work[T]) -> T:
        """A transaction that is on disk when this returns, or else leaves no trace. `work` may run in a thread."""
        with self._counted():
            return await self._backend.write(work)

    async def execute(self, *statements: Executable) -> int:
        """`write` these, and count the rows that they changed."""
        return await self.write(lambda connection: sum(connection.execute(one).rowcount for one in statements))

    @asynccontextmanager
    async def saving(self) -> AsyncIterator[Transaction]:
        """`write`, for work that awaits something else on its way."""
        with self._counted():
            async with self._backend.saving() as transaction:
                yield transaction

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Transaction]:
        """Several reads that all see the same moment."""
        with self._counted():
            async with self._backend.snapshot() as transaction:
                yield transaction

    async def aclose(self) -> None:
        self._closed = True
        with suppress(TimeoutError):
            async with asyncio.timeout(_GRACE):
                while self._under_way:
                    await asyncio.sleep(0.005)
        await self._backend.aclose(idle=not self._under_way)

    @contextmanager
    def _counted(self) -> Iterator[None]:
        self._under_way += 1
        try:
            yield
        finally:
            self._under_way -= 1

    def _checked_in(self, _: object, entry: ConnectionPoolEntry) -> None:
        if self._closed:  # A command that outlasts the bot must not leave its connection open.
            entry.close()


def _postgres(url: URL) -> Backend:
    from bot.store.postgres import Postgres  # It loads all of SQLAlchemy's ORM.

    return Postgres(url)


def _with_driver(text: str | URL) -> URL:
    if re.search(r"://[^:/]*:[^@]*@([^=]*|[^/?]*)@", str(text)):  # Its rest would be shown as the host.
        raise UnusableDatabase("The password in DATABASE_URL has an @ in it: write that as %40.")
    try:
        url = make_url(text)
        return url.set(drivername=DRIVERS[url.get_backend_name()])
    except (ArgumentError, KeyError, ValueError):
        raise UnusableDatabase(
            "DATABASE_URL must read like sqlite:////path/to/seneschal.db or postgresql://user:password@host/name."
        ) from None
