"""PostgreSQL, through asyncpg."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from inspect import signature
from urllib.parse import urlencode

from sqlalchemy import URL
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.store.backend import T, Transaction, UnusableDatabase, Work


class Postgres:
    def __init__(self, url: URL) -> None:
        self._engine = _engine(url)
        self.engine = self._engine.sync_engine

    async def read(self, work: Work[T], *, brief: bool) -> T:
        async with self._engine.connect() as connection:
            return await connection.run_sync(work)

    async def write(self, work: Work[T]) -> T:
        async with self.saving() as transaction:
            return await transaction.run_sync(work)

    @asynccontextmanager
    async def saving(self) -> AsyncIterator[Transaction]:
        async with self._engine.begin() as connection:
            yield Transaction(connection.run_sync)

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Transaction]:
        async with self._engine.connect() as connection:
            await connection.execution_options(isolation_level="REPEATABLE READ")
            yield Transaction(connection.run_sync)

    async def aclose(self, *, idle: bool) -> None:
        await self._engine.dispose()


def _engine(url: URL) -> AsyncEngine:
    try:
        keywords = {*signature(import_module("asyncpg").connect).parameters, "prepared_statement_cache_size"}
    except ImportError:
        raise UnusableDatabase("PostgreSQL needs its driver: install Seneschal with the `postgres` extra.") from None
    # SQLAlchemy hands a URL's options to asyncpg as keywords, but it reads libpq's, such as sslmode, only in a URL.
    libpq = {key: value for key, value in url.query.items() if key not in keywords}
    url = url.difference_update_query(libpq)
    # Otherwise asyncpg sets a five-minute timer on each connection's ping, to drop it from a cache that is bounded
    # anyway. simcord takes a timer for work in hand, and so would seem to hang while it waited for that one.
    options: dict[str, object] = {"max_cached_statement_lifetime": 0}
    if (seconds := str(libpq.get("connect_timeout"))).isdecimal():
        del libpq["connect_timeout"]
        options["timeout"] = int(seconds) or None
    if libpq:
        options["dsn"] = f"postgresql://?{urlencode(libpq, doseq=True)}"
    return create_async_engine(url, connect_args=options, pool_pre_ping=True, hide_parameters=True)
