"""Brings a database up to this release's tables. Alembic takes 11 MB, so only an upgrade imports it."""

import sqlite3
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial

from sqlalchemy import Connection, func, inspect, select, text
from sqlalchemy.exc import DBAPIError

from bot.store.database import Database, UnusableDatabase

SCRIPTS = "migrations:."
_REVISIONS = ("0001", "0002")  # of those scripts
_MIGRATION_LOCK = 0x5E4E5C4A1


def revisions() -> list[str]:
    """Those that this release knows, newest first."""
    return list(reversed(_REVISIONS))


async def migrate(
    database: Database, back_up: Callable[[str], Awaitable[object]] | None = None, to: str | None = None
) -> None:
    """Create or upgrade the tables in one transaction. `back_up` is called first, with the revision that is there."""
    known = revisions()
    to = to or known[0]
    with plainly(database):
        if database.file and not database.file.exists():
            database.file.parent.mkdir(parents=True, exist_ok=True)
            database.file.touch(0o600)  # It will hold every game's secrets.
        async with database.saving() as connection:
            if not database.is_sqlite:  # Two processes may start at once.
                await connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            found = await connection.run_sync(revision_of)
            if not {found, to} <= {None, *known}:
                raise UnusableDatabase(
                    "The database was written by a newer release of Seneschal, so it has been left untouched: "
                    "upgrade Seneschal, or restore a backup from before the upgrade."
                )
            if found != to:
                if found and back_up:
                    await back_up(found)
                await connection.run_sync(partial(_upgrade, to=to))


@contextmanager
def plainly(database: Database) -> Iterator[None]:
    """Turns a failure to reach, read or write the database into a sentence for the host."""
    faults: tuple[type[Exception], ...] = (OSError, DBAPIError, sqlite3.Error, *database.connection_errors)
    try:
        yield
    except faults as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise UnusableDatabase(
            f"The database at {database} cannot be used ({cause}): mend that, or set DATABASE_URL to one that "
            "Seneschal may write to."
        ) from error


def revision_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.execute(text("SELECT version_num FROM alembic_version")).scalar()


def _upgrade(connection: Connection, to: str) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", SCRIPTS)
    command.upgrade(config, to)
