"""Where a deleted campaign was, and who ran it. For a while, they may bring it back from an export."""

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import delete, insert, select

from bot.store.database import Database
from bot.store.tables import former_gms

KEPT = timedelta(days=30)


class Gms(NamedTuple):
    channel: int
    founder: int
    gm_role: int | None


class FormerGms:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, guild_id: int) -> list[Gms]:
        query = select(former_gms.c.id, former_gms.c.founder, former_gms.c.gm_role)
        return [Gms(*row) for row in await self._database.rows(query.where(former_gms.c.guild_id == guild_id))]

    async def note(self, guild_id: int, gms: Gms, now: datetime) -> None:
        row = {"id": gms.channel, "guild_id": guild_id, "at": now, "founder": gms.founder, "gm_role": gms.gm_role}
        await self._database.execute(
            delete(former_gms).where(former_gms.c.id == gms.channel), insert(former_gms).values(row)
        )

    async def forget(self, *channels: int) -> None:
        await self._database.execute(delete(former_gms).where(former_gms.c.id.in_(channels)))

    async def expire(self, now: datetime) -> None:
        old = former_gms.c.at < now - KEPT
        if await self._database.rows(select(former_gms.c.id).where(old).limit(1)):
            await self._database.execute(delete(former_gms).where(old))
