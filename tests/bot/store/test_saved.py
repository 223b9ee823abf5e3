"""The kept database is upgraded alike on SQLite and on PostgreSQL."""

import zlib
from contextlib import aclosing

from sqlalchemy import MetaData, func, insert, select

from bot.model.archive import Archive
from bot.service.games import Games
from bot.store.database import Database
from bot.store.posts import Posts
from bot.store.schema import migrate
from bot.store.tables import snapshots
from tests.support.kept import FORMAT_1

FIRST_MIGRATION = "0001"


async def copy_rows(source, target):
    """With nothing of today's tables, so that the upgrade finds the rows as the release left them."""
    await migrate(target, to=FIRST_MIGRATION)
    found = MetaData()
    async with source.snapshot() as reading, target.saving() as writing:
        await reading.run_sync(found.reflect)
        found.remove(found.tables["alembic_version"])
        for table in found.sorted_tables:
            await writing.execute(
                insert(table), [dict(row) for row in (await reading.execute(select(table))).mappings()]
            )
            if "id" in table.c and not target.is_sqlite:
                counter = func.pg_get_serial_sequence(table.name, "id")
                await writing.execute(select(func.setval(counter, func.max(table.c.id))))


async def read_all(database):
    """All that the store gives out about each game."""
    games, found = Games(database, clock=None, posted=None), {}
    for name, ids in FORMAT_1.seen["servers"].items():
        (campaign_id,) = await games.store.on_server(ids["guild"])
        campaign = await games.read(campaign_id)
        archive = Archive(**vars(await games.history.stored(campaign_id)))
        found[name] = {
            "campaign": (campaign.model_dump(), campaign.game),
            "history": [(turn.dates, list(map(zlib.decompress, turn.pages))) for turn in archive.turns],
            "chronicle": archive.chronicle(),
            "log": await games.history.log(campaign, 0, 100),
            "snapshot": await games.store.last_snapshot(campaign.id),
            "posts": await Posts(database).waiting(campaign.id),
        }
    return found


async def rows_of(database, table):
    return await database.rows(select(table).order_by(*table.primary_key))


async def test_the_kept_rows_are_upgraded_to_the_same_games_in_any_database(database_url, tmp_path):
    async with (
        aclosing(Database(FORMAT_1.write_database(tmp_path / "kept.db"))) as kept,
        aclosing(Database(database_url)) as copy,
    ):
        await copy_rows(kept, copy)
        await migrate(kept)
        await migrate(copy)

        games = await read_all(copy)
        assert games == await read_all(kept)
        assert len(games["busy"]["posts"]) == sum(map(len, FORMAT_1.seen["posts"].values()))
        assert await rows_of(copy, snapshots) == await rows_of(kept, snapshots)
