"""A file that a GM has sent, kept between the question and the button that answers it."""

import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection, delete, insert, select

from bot.store.database import Database
from bot.store.tables import uploads
from engine.base.refusal import Refusal

KEPT = timedelta(days=1)


@dataclass
class Upload:
    name: str
    data: bytes


class Uploads:
    """An owner is a campaign or, for the import that is to make one, a channel."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def keep(self, owner_id: int, upload: Upload, now: datetime) -> str:
        """Keep a file in place of the owner's last one, and return a token for the button."""
        token = secrets.token_hex(8)
        row = {"owner_id": owner_id, "token": token, "at": now, **vars(upload)}

        def write(connection: Connection) -> None:
            connection.execute(delete(uploads).where(uploads.c.owner_id == owner_id))
            connection.execute(insert(uploads), row)  # Not `values`, or SQLAlchemy would keep the file in its cache.

        await self._database.write(write)
        return token

    async def read(self, owner_id: int, token: str) -> Upload:
        query = select(uploads.c.name, uploads.c.data).where(uploads.c.owner_id == owner_id, uploads.c.token == token)
        if rows := await self._database.rows(query):
            return Upload(*rows[0])
        raise Refusal("That has expired: a file is kept for a day, or until the next is sent. Send it again.")

    async def last(self, owner_id: int) -> bytes:
        """Whatever is being kept, which may be nothing."""
        rows = await self._database.rows(select(uploads.c.data).where(uploads.c.owner_id == owner_id))
        return rows[0].data if rows else b""

    async def discard(self, owner_id: int) -> None:
        await self._database.execute(delete(uploads).where(uploads.c.owner_id == owner_id))

    async def expire(self, now: datetime) -> None:
        old = uploads.c.at < now - KEPT
        if await self._database.rows(select(uploads.c.owner_id).where(old).limit(1)):
            await self._database.execute(delete(uploads).where(old))
