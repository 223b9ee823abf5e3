"""Who ran a campaign that a GM without Manage Server deleted. For a while, they may bring it back from an export."""

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import delete, insert, select

from bot.store.database import Database
from bot.store.tables import former_gms

KEPT = timedelta(days=30)


class Gms(NamedTuple):
    founder: int
    gm_role: int | None


class FormerGms:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, guild_id: int) -> Gms | None:
        query = select(former_gms.c.founder, former_gms.c.gm_role).where(former_gms.c.id == guild_id)
        rows = await self._database.rows(query)
        return Gms(*rows[0]) if rows else None

    async def note(self, guild_id: int, gms: Gms | None, now: datetime) -> None:
        async with self._database.saving() as connection:
            await connection.execute(delete(former_gms).where(former_gms.c.id == guild_id))
            if gms:
                await connection.execute(insert(former_gms), {"id": guild_id, "at": now, **gms._asdict()})

    async def expire(self, now: datetime) -> None:
        old = former_gms.c.at < now - KEPT
        if await self._database.rows(select(former_gms.c.id).where(old).limit(1)):
            async with self._database.saving() as connection:
                await connection.execute(delete(former_gms).where(old))
