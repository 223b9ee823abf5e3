import shutil
from contextlib import aclosing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text

import migrations
from bot.app import create_bot
from bot.store import schema
from bot.store.database import Database, UnusableDatabase
from bot.store.tables import metadata
from tests.support.service import rows_of

LATER = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = {revision!r}, {after!r}

def upgrade():
    with op.batch_alter_table("campaigns") as table:
        table.add_column(sa.Column("added_in_{revision}", sa.Text))
    {then}
"""


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Makes this a later release, with one more migration each time it is called."""
    scripts = shutil.copytree(Path(migrations.__file__).parent, tmp_path / "later")
    monkeypatch.setattr(schema, "SCRIPTS", str(scripts))

    def add(revision, after, then=""):
        (scripts / "versions" / f"{revision}.py").write_text(LATER.format(revision=revision, after=after, then=then))
        monkeypatch.setattr(schema, "_REVISIONS", (*schema._REVISIONS, revision))

    return add


async def revision(database):
    return (await database.rows(text("SELECT version_num FROM alembic_version")))[0][0]


def test_every_migration_is_listed():
    scripts = ScriptDirectory(Path(migrations.__file__).parent)
    assert schema.revisions() == [script.revision for script in scripts.walk_revisions()]


async def test_the_migrations_make_the_tables_that_the_code_describes(database_url):
    async with aclosing(Database(database_url)) as database:
        await schema.migrate(database)
        async with database.snapshot() as connection:
            assert not await connection.run_sync(
                lambda sync: compare_metadata(MigrationContext.configure(sync), metadata)
            )


async def test_a_database_from_two_releases_ago_is_backed_up_and_upgraded(table, release):
    await table.tick()
    before, was = (await table.campaign(), await rows_of(table)), await revision(table.bot.database)
    release("next", was)
    release("last", "next")
    await table.restart()
    assert await revision(table.bot.database) == "last"
    assert (await table.campaign(), await rows_of(table)) == before
    (backup,) = table.bot.backups.folder.glob("*upgrading*.db")
    async with aclosing(Database.at(backup)) as kept:
        assert (await revision(kept), len(await kept.rows(text("SELECT * FROM turns")))) == (was, 1)


async def test_a_failed_upgrade_leaves_the_database_as_it_was(table, release):
    was = await revision(table.bot.database)
    release("next", was, then="op.execute('SELECT * FROM nowhere')")
    with pytest.raises(UnusableDatabase, match="nowhere"):
        await schema.migrate(table.bot.database)
    (row,) = await table.bot.database.rows(text("SELECT * FROM campaigns"))
    assert "added_in_next" not in row._fields and await revision(table.bot.database) == was


async def test_a_database_from_a_newer_release_is_refused_untouched(table):
    async with table.bot.database.saving() as connection:
        await connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    before, bot = await rows_of(table), create_bot()
    async with bot:
        with pytest.raises(UnusableDatabase, match="newer release"):
            await bot.setup_hook()
    assert (await revision(table.bot.database), await rows_of(table)) == ("9999", before)


async def test_a_database_that_cannot_be_used_is_named(tmp_path):
    for url in ("seneschal.db", "mysql://ann:hunter2@host/db"):
        with pytest.raises(UnusableDatabase, match="DATABASE_URL must read like"):
            Database(url)
    (tmp_path / "notes").write_text("These are not the tables.")
    for path in ("notes", "notes/within.db"):
        async with aclosing(Database.at(tmp_path / path)) as database:
            with pytest.raises(UnusableDatabase, match=f"{path} cannot be used"):
                await schema.migrate(database)
