"""The outbox's rows: what waits, who holds it, and what became of it."""

from dataclasses import dataclass, fields
from datetime import datetime

from sqlalchemy import ColumnElement, case, delete, literal, null, or_, select, update

from bot.model.campaign import AT_ONCE
from bot.store.database import Database
from bot.store.tables import Moment, campaigns, outbox


@dataclass
class Queued:
    id: int
    post: str
    realm: str | None
    nonce: str
    news: bool
    withdrawn: bool
    due_at: datetime | None
    leased_until: datetime | None
    attempts: int
    fault: str | None
    channel_id: int | None
    message_id: int | None


_QUEUED = select(*(outbox.c[field.name] for field in fields(Queued))).order_by(outbox.c.id)
_WAITING = outbox.c.due_at.is_not(None)


def _free(now: datetime) -> ColumnElement[bool]:
    return or_(outbox.c.leased_until.is_(None), outbox.c.leased_until <= now)


class Posts:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def due(self, now: datetime) -> dict[int, int]:
        """The campaigns that have a post to send, each with its server."""
        ready = select(outbox.c.campaign_id).where(outbox.c.due_at <= now, _free(now))
        query = select(campaigns.c.id, campaigns.c.guild_id).where(campaigns.c.id.in_(ready))
        return {row.id: row.guild_id for row in await self._database.rows(query)}

    async def waiting(self, campaign_id: int) -> list[Queued]:
        return await self._read(outbox.c.campaign_id == campaign_id, _WAITING)

    async def troubled(self, campaign_id: int) -> list[Queued]:
        """Posts that are held up by a fault, or have been set aside for one."""
        return await self._read(outbox.c.campaign_id == campaign_id, outbox.c.fault.is_not(None))

    async def _read(self, *conditions: ColumnElement[bool]) -> list[Queued]:
        return [Queued(*row) for row in await self._database.rows(_QUEUED.where(*conditions))]

    async def lease(self, row: Queued, channel_id: int, now: datetime, until: datetime) -> bool:
        """Take a row to send, unless another process holds it or it has changed since it was read."""
        unchanged = (_WAITING, outbox.c.withdrawn == row.withdrawn, outbox.c.attempts == row.attempts)
        return await self._update(
            outbox.c.id == row.id,
            outbox.c.message_id.is_not_distinct_from(row.message_id),
            _free(now),
            *unchanged,
            leased_until=until,
            channel_id=channel_id,
        )

    async def sent(self, row: Queued, message_id: int, kept: str) -> None:
        """Keep the message's id, for an undo or a strike. One that came meanwhile leaves the row waiting."""
        struck = outbox.c.post != row.post
        due_at = case((outbox.c.withdrawn | struck, literal(AT_ONCE, Moment)), else_=null())
        post = case((struck, outbox.c.post), else_=kept)
        await self._update(
            outbox.c.id == row.id, message_id=message_id, post=post, due_at=due_at, leased_until=None, fault=None
        )

    async def hold(self, rows: list[Queued], fault: str, until: datetime) -> None:
        """Put off the first row, and with it those behind it."""
        ids = [row.id for row in rows]
        attempts = case((outbox.c.id == ids[0], outbox.c.attempts + 1), else_=outbox.c.attempts)
        await self._update(
            outbox.c.id.in_(ids), _WAITING, fault=fault, due_at=until, leased_until=None, attempts=attempts
        )

    async def set_aside(self, row: Queued, fault: str) -> None:
        await self._update(outbox.c.id == row.id, fault=fault, due_at=None, leased_until=None)

    async def revive(self, rows: list[Queued]) -> None:
        await self._update(outbox.c.id.in_([row.id for row in rows]), outbox.c.fault.is_not(None), due_at=AT_ONCE)

    async def forget(self, *rows: Queued) -> None:
        await self._database.execute(delete(outbox).where(outbox.c.id.in_([row.id for row in rows])))

    async def _update(self, *conditions: ColumnElement[bool], **values: object) -> bool:
        return await self._database.execute(update(outbox).where(*conditions).values(**values)) > 0
