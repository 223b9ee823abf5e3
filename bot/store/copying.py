"""Copies every game from one database to another, of either kind."""

from collections.abc import AsyncIterator
from typing import Any

from sqlalchemy import MetaData, Table, delete, func, insert, select

from bot.store.backend import Transaction
from bot.store.database import Database, UnusableDatabase
from bot.store.schema import migrate, plainly, revision_of
from bot.store.tables import campaigns

_BATCH = 200


async def copy(source: Database, target: Database, *, replace: bool = False) -> int:
    """Copy one moment of `source`, all or nothing, and return how many games it had."""

    async def refuse(_: str) -> None:
        raise UnusableDatabase(f"{target} has another release's tables, so nothing was copied. Name an empty database.")

    if source.file and not source.file.exists():
        raise UnusableDatabase(f"There is no database at {source}.")
    with plainly(source):
        async with source.snapshot() as reading:
            revision = await reading.run_sync(revision_of)
            if revision is None:
                raise UnusableDatabase(f"{source} is not a Seneschal database.")
            # Reflected, since a backup before an upgrade copies the tables of an earlier release.
            found = MetaData()
            await reading.run_sync(found.reflect)
            found.remove(found.tables["alembic_version"])

            await migrate(target, refuse, to=revision)
            with plainly(target):
                async with target.saving() as writing:
                    if not replace and await writing.scalar(select(func.count()).select_from(campaigns)):
                        raise UnusableDatabase(f"{target} already holds games, so nothing was copied into it.")
                    for table in found.sorted_tables:
                        await writing.execute(delete(table))
                        async for rows in _batches(reading, table):
                            await writing.execute(insert(table), rows)
                        if "id" in table.c and not target.is_sqlite:  # Does nothing where the id is not counted up.
                            counter = func.pg_get_serial_sequence(table.name, "id")
                            await writing.execute(select(func.setval(counter, func.max(table.c.id))))
                    return await writing.scalar(select(func.count()).select_from(campaigns)) or 0


async def _batches(reading: Transaction, table: Table) -> AsyncIterator[list[dict[str, Any]]]:
    query = select(table).execution_options(yield_per=_BATCH)
    result = await reading.run_sync(lambda connection: connection.execute(query).mappings())
    while rows := await reading.run_sync(lambda _: result.fetchmany(_BATCH)):
        yield [dict(row) for row in rows]
