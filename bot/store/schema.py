"""Brings a database up to this release's tables."""

from collections.abc import Awaitable, Callable

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select
from sqlalchemy.exc import DBAPIError

from bot.store.database import Database, UnusableDatabase

SCRIPTS = "migrations:."
_MIGRATION_LOCK = 0x5E4E5C4A1


async def migrate(database: Database, back_up: Callable[[], Awaitable[object]] | None = None) -> None:
    """Create or upgrade the tables in one transaction, calling `back_up` first if there is anything to lose."""
    config = Config()
    config.set_main_option("script_location", SCRIPTS)
    scripts = ScriptDirectory.from_config(config)
    try:
        if database.file:
            database.file.parent.mkdir(parents=True, exist_ok=True)
        async with database.saving() as connection:
            if not database.is_sqlite:  # Two processes may start at once.
                await connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            found = await connection.run_sync(_revision)
            if found == scripts.get_current_head():
                return
            if found and found not in {script.revision for script in scripts.walk_revisions()}:
                raise UnusableDatabase(
                    "The database was written by a newer release of Seneschal, so it has been left untouched: "
                    "upgrade Seneschal, or restore a backup from before the upgrade."
                )
            if found and back_up:
                await back_up()
            await connection.run_sync(_upgrade, config)
    except (OSError, DBAPIError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise UnusableDatabase(
            f"The database at {database.file or database.url} cannot be used ({cause}): "
            "set DATABASE_URL to one that Seneschal may write to."
        ) from error


def _revision(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def _upgrade(connection: Connection, config: Config) -> None:
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
