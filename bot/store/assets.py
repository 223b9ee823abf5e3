"""A campaign's assets. They are written with the change that keeps them."""

from collections.abc import Mapping

from sqlalchemy import Connection, exists, insert, select

from bot.model.assets import key_of, keys_in
from bot.store.database import Database
from bot.store.tables import assets, chronicle, snapshots


class Assets:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self, campaign_id: int, key: str) -> bytes | None:
        """None if it is missing or damaged."""
        query = select(assets.c.data).where(assets.c.campaign_id == campaign_id, assets.c.key == key)
        return next((row.data for row in await self._database.rows(query) if key_of(row.data) == key), None)

    async def every(self, campaign_id: int) -> list[bytes]:
        query = select(assets.c.data).where(assets.c.campaign_id == campaign_id).order_by(assets.c.key)
        return [row.data for row in await self._database.rows(query)]


def keep(connection: Connection, campaign_id: int, kept: Mapping[str, bytes]) -> None:
    if kept:
        connection.execute(assets.delete().where(assets.c.campaign_id == campaign_id, assets.c.key.in_(kept)))
        rows = [{"campaign_id": campaign_id, "key": key, "data": data} for key, data in kept.items()]
        connection.execute(insert(assets), rows)


def drop_unnamed(connection: Connection, campaign_id: int, game: str) -> None:
    """Delete those that neither the game, nor a snapshot, nor the chronicle names."""
    unnamed = [
        ~exists().where(column.table.c.campaign_id == campaign_id, column.contains(assets.c.key)).correlate(assets)
        for column in (snapshots.c.game, chronicle.c.passage)
    ]
    unused = (assets.c.campaign_id == campaign_id, assets.c.key.not_in(keys_in(game.encode())))
    connection.execute(assets.delete().where(*unused, *unnamed))
