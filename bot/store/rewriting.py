"""The rows that hold a campaign's text beside its game, which only striking and forgetting ever change."""

from collections.abc import Iterable

from sqlalchemy import Connection, select, update

from bot.model.campaign import AT_ONCE
from bot.model.change import Shelf, StoredText
from bot.store.database import Database
from bot.store.tables import chronicle, journal, outbox, snapshots

_COLUMNS = {
    Shelf.JOURNAL: journal.c.packed,
    Shelf.CHRONICLE: chronicle.c.passage,
    Shelf.SNAPSHOTS: snapshots.c.game,
    Shelf.POSTS: outbox.c.post,
    Shelf.UNSEATED: snapshots.c.unseated,
}


async def read(database: Database, campaign_id: int, shelf: Shelf) -> list[StoredText]:
    """Newest first, with those of any game that an import replaced and an undo could bring back."""
    column = _COLUMNS[shelf]
    rows = column.table.c
    query = select(rows.id, rows.turn, column).where(rows.campaign_id == campaign_id, column.is_not(None))
    return [
        StoredText(shelf, row, turn, data.encode() if isinstance(data, str) else data)
        for row, turn, data in await database.rows(query.order_by(rows.id.desc()))
    ]


def write(connection: Connection, rewritten: Iterable[StoredText]) -> None:
    """A post falls due again, so that the outbox edits its message if that has been sent."""
    for shelf, row, _, data in rewritten:
        column = _COLUMNS[shelf]
        values = {column.name: data if shelf is Shelf.JOURNAL else data.decode()}
        due = {"due_at": AT_ONCE} if shelf is Shelf.POSTS else {}
        connection.execute(update(column.table).where(column.table.c.id == row).values(values | due))
