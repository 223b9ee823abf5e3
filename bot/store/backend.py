"""What SQLite and PostgreSQL must each provide. Work on a database is a plain function of a connection."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from sqlalchemy import Connection, Engine, Executable, Result

T = TypeVar("T")

Work = Callable[[Connection], T]


class UnusableDatabase(Exception):
    """Carries one plain sentence for the host: what is wrong with the database, and what to do."""


@dataclass(frozen=True)
class Transaction:
    """One that stays open while other things are awaited."""

    _run: Callable[[Work[Any]], Awaitable[Any]]

    async def run_sync(self, work: Work[T]) -> T:
        result: T = await self._run(work)
        return result

    async def execute(self, statement: Executable, values: Any = None) -> Result[*tuple[Any, ...]]:
        def fetched(connection: Connection) -> Result[*tuple[Any, ...]]:
            result = connection.execute(statement, values)
            return result.freeze()() if result.returns_rows else result

        return await self.run_sync(fetched)

    async def scalar(self, query: Executable) -> Any:
        return (await self.execute(query)).scalar()


class Backend(Protocol):
    engine: Engine

    async def read(self, work: Work[T], *, brief: bool) -> T: ...

    async def write(self, work: Work[T]) -> T: ...

    def saving(self) -> AbstractAsyncContextManager[Transaction]: ...

    def snapshot(self) -> AbstractAsyncContextManager[Transaction]: ...

    async def aclose(self, *, idle: bool) -> None: ...
