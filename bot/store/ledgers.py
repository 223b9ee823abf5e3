"""Reading a realm's past figures from the journal, ten years at a time, so that it costs the same in any year."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import select

from bot.model.campaign import CampaignHeader
from bot.model.journal import unpack
from bot.store.database import Database
from bot.store.history import read_ticks
from bot.store.tables import journal, turns
from engine.base.calendar import Date
from engine.economy.ledgers import LedgersClosed
from engine.state.events import events_of

SEASONS = 40
_MOST_TICKS = 3 * SEASONS + 3

Figures = dict[Date, LedgersClosed]  # by seasonal turn, oldest first


@dataclass
class Ledgers:
    pages: Sequence[bytes]
    earlier: int | None  # the turn to read `before` for the years before these, if there are any

    def figures(self, realm: str) -> Figures:
        """Slow, so it is for the worker."""
        events = (event for page in self.pages for event in events_of(LedgersClosed, unpack(page)))
        return {event.date: event.fact for event in events if event.audience.includes(realm)}


async def read_ledgers(database: Database, campaign: CampaignHeader, before: int) -> Ledgers:
    """Those of the last ten years before a turn."""
    query = select(turns).where(turns.c.campaign_id == campaign.id, turns.c.turn >= campaign.first_turn)
    ticks = await database.rows(query.where(turns.c.turn < before).order_by(turns.c.turn.desc()).limit(_MOST_TICKS))
    chosen: list[int] = []
    seasons, earlier = 0, None
    for tick in read_ticks(ticks):
        closed = tick.ended.next_turn().seasons - tick.began.next_turn().seasons
        if closed and seasons >= SEASONS:
            earlier = chosen[-1]
            break
        if closed:
            chosen.append(tick.turn)
            seasons += closed
    pages = select(journal.c.packed).where(journal.c.campaign_id == campaign.id, journal.c.turn.in_(chosen))
    return Ledgers([row.packed for row in await database.rows(pages.order_by(journal.c.turn, journal.c.id))], earlier)
