"""Reading the journal, the chronicle and the GM's log. Each read goes by an index, so it costs the same in any year."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Table, select

from bot.model.archive import guarded, sound
from bot.model.campaign import Campaign, CampaignHeader
from bot.model.journal import figure_key, unpack
from bot.model.passage import Passage
from bot.model.stored import StoredCampaign, StoredTurn
from bot.store.database import Database
from bot.store.tables import assets, campaigns, chronicle, gm_log, journal, turns
from engine.base.calendar import Date
from engine.base.refusal import Refusal
from engine.core.ledger import Changed
from engine.state.events import Event, events_of

Stored = Row[*tuple[Any, ...]]

TICKS_SEARCHED = 120  # How far back `changes` looks: ten years of monthly ticks, or thirty of seasonal ones.


@dataclass
class Tick:
    turn: int
    began: Date
    ended: Date


@dataclass
class Logged:
    at: datetime
    user_id: int
    what: str


def _of(table: Table, campaign: CampaignHeader) -> ColumnElement[bool]:
    return (table.c.campaign_id == campaign.id) & (table.c.turn >= campaign.first_turn)


def read_ticks(rows: Iterable[Stored]) -> list[Tick]:
    return sound(rows, lambda row: Tick(row.turn, Date.parse(row.began), Date.parse(row.ended)))


def _unpacked(pages: tuple[bytes, ...]) -> list[Event]:
    return [event for page in pages for event in unpack(page)]


_shared = lru_cache(maxsize=4)(_unpacked)  # After a tick every player reads it, and again for each page of the report.


def _seen(events: list[Event], realm: str | None) -> list[Event]:
    return [event for event in events if event.audience.includes(realm)]


class History:
    """Where a method takes `realm`, it returns only what that realm may know; for None, what everyone may."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def ticks(self, campaign: CampaignHeader, limit: int | None = None) -> list[Tick]:
        """The ticks so far, newest first."""
        query = select(turns).where(_of(turns, campaign)).order_by(turns.c.turn.desc()).limit(limit)
        return read_ticks(await self._database.rows(query))

    async def tick_at(self, campaign: CampaignHeader, date: Date | None = None) -> Tick | None:
        """The tick that brought the game to or past `date`; with no date, the last one."""
        if date is None:
            return next(iter(await self.ticks(campaign, 1)), None)
        return next((tick for tick in reversed(await self.ticks(campaign)) if tick.began < date <= tick.ended), None)

    async def events(self, campaign: CampaignHeader, turn: int, realm: str | None) -> list[Event]:
        """What happened in a turn's tick and since the one before, in order. `campaign.turn` is the one under way.

        Readers share these, so none may alter them.
        """
        return _seen(_shared(await self._pages(campaign, turn)), realm)

    async def all_events(self, campaign: CampaignHeader, turn: int) -> list[Event]:
        """The same with every secret, for the GM."""
        return _unpacked(await self._pages(campaign, turn))

    async def _pages(self, campaign: CampaignHeader, turn: int) -> tuple[bytes, ...]:
        query = select(journal.c.packed).where(_of(journal, campaign), journal.c.turn == turn).order_by(journal.c.id)
        return tuple(row.packed for row in await self._database.rows(query))

    async def changes(
        self, campaign: CampaignHeader, holder: str, figure: str, realm: str | None, limit: int = 5
    ) -> list[Event[Changed]]:
        """What last moved one figure, newest first."""
        query = select(journal.c.packed).where(
            journal.c.campaign_id == campaign.id,
            journal.c.turn >= max(campaign.first_turn, campaign.turn - TICKS_SEARCHED),
            journal.c.figures.contains(figure_key(holder, figure), autoescape=True),
        )
        found: list[Event[Changed]] = []
        for row in await self._database.rows(query.order_by(journal.c.turn.desc(), journal.c.id.desc()).limit(limit)):
            if len(found) < limit:
                changes = reversed(events_of(Changed, _seen(unpack(row.packed), realm)))
                found += [one for one in changes if (one.fact.holder, one.fact.figure) == (holder, figure)]
        return found[:limit]

    async def passages(
        self,
        campaign: Campaign,
        *,
        year: int | None = None,
        about: str | None = None,
        offset: int = 0,
        limit: int | None = None,
        newest_first: bool = False,
    ) -> list[Passage]:
        """The chronicle, or its part for one year or `about` one realm. All of it is public, and guarded."""
        order = [column.desc() if newest_first else column for column in (chronicle.c.turn, chronicle.c.id)]
        query = select(chronicle.c.passage).where(*_chosen(campaign, year, about)).order_by(*order)
        rows = await self._database.rows(query.offset(offset).limit(limit))
        return guarded((row.passage for row in rows), campaign.game)

    async def stored(self, campaign_id: int, *, whole_journal: bool = True) -> StoredCampaign:
        """All of a campaign, as of one moment and under no lock. It may leave out the journal of past turns."""
        async with self._database.snapshot() as reading:
            return await reading.run_sync(lambda connection: _stored(connection, campaign_id, whole_journal))

    async def log(self, campaign: CampaignHeader, offset: int, limit: int) -> list[Logged]:
        """What the GMs did, newest first."""
        query = select(gm_log.c.at, gm_log.c.user_id, gm_log.c.what).where(gm_log.c.campaign_id == campaign.id)
        rows = await self._database.rows(query.order_by(gm_log.c.id.desc()).offset(offset).limit(limit))
        return [Logged(*row) for row in rows]

    async def done_since(self, campaign: CampaignHeader, revision: int) -> list[str]:
        """The lines of the log whose changes to the game an undo to that revision would take back, oldest first."""
        query = select(gm_log.c.what).where(gm_log.c.campaign_id == campaign.id, gm_log.c.revision >= revision)
        return [row.what for row in await self._database.rows(query.order_by(gm_log.c.id))]


def _stored(connection: Connection, campaign_id: int, whole_journal: bool) -> StoredCampaign:
    found = connection.execute(select(campaigns.c.header, campaigns.c.game).where(campaigns.c.id == campaign_id))
    if (saved := found.first()) is None:
        raise Refusal("That campaign has been deleted.")
    header = CampaignHeader.model_validate_json(saved.header)
    kept = {number: StoredTurn(None, [], []) for number in range(header.first_turn, header.turn + 1)}

    def rows(table: Table, column: str, since: int = 0) -> Iterable[Stored]:
        query = select(table.c.turn, table.c[column]).where(_of(table, header), table.c.turn >= since)
        return connection.execute(query.order_by(table.c.id))

    for tick in read_ticks(connection.execute(select(turns).where(_of(turns, header), turns.c.turn < header.turn))):
        kept[tick.turn].dates = str(tick.began), str(tick.ended)
    for turn, page in rows(journal, "packed", 0 if whole_journal else header.turn):
        kept[turn].pages.append(page)
    for turn, passage in rows(chronicle, "passage"):
        kept[turn].passages.append(passage)
    data = select(assets.c.data).where(assets.c.campaign_id == campaign_id).order_by(assets.c.key)
    return StoredCampaign(saved.game, list(kept.values()), list(connection.scalars(data)))


def _chosen(campaign: CampaignHeader, year: int | None, about: str | None) -> list[ColumnElement[bool]]:
    conditions = [_of(chronicle, campaign)]
    if year is not None:
        conditions.append(chronicle.c.year == year)
    if about is not None:
        conditions.append(chronicle.c.realms.contains(f" {about} ", autoescape=True))
    return conditions
