"""Loading, saving and erasing campaigns."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from pydantic import ValidationError
from sqlalchemy import Connection, Row, Table, bindparam, case, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from bot.model import authorship
from bot.model.campaign import AT_ONCE, Campaign, CampaignHeader
from bot.model.change import Change, OutgoingPost, Shelf, Snapshot, StoredText
from bot.model.document import Parts
from bot.model.journal import Page
from bot.model.passage import Passage
from bot.store import assets, people, rebuilding, rewriting
from bot.store.database import Database
from bot.store.tables import campaigns, chronicle, gm_log, journal, metadata, outbox, snapshots, turns, uploads

log = logging.getLogger(__name__)

SNAPSHOTS_KEPT = 12
_BATCH = 500

Rows = dict[Table, list[dict[str, Any]]]

_LOAD = select(campaigns.c.id, campaigns.c.header, campaigns.c.game).where(campaigns.c.id == bindparam("campaign"))
_ON_SERVER = (
    select(campaigns.c.id, campaigns.c.number, campaigns.c.header)
    .where(campaigns.c.guild_id == bindparam("guild"))
    .order_by(campaigns.c.number)
)
_WITH_FIRST = _ON_SERVER.add_columns(case((campaigns.c.number == 0, campaigns.c.game)).label("game"))
_SAVE = update(campaigns).where(campaigns.c.id == bindparam("campaign"), campaigns.c.revision == bindparam("was"))


class Listed(NamedTuple):
    id: int
    guild_id: int
    removed: bool  # Whether its server is known to have removed the bot.


class Campaigns:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.people = people.People(database)
        self._just_read: dict[tuple[object, int], Row[*tuple[Any, ...]]] = {}  # by task and campaign

    async def load(self, campaign_id: int) -> tuple[CampaignHeader, str] | None:
        """The header and the game's document."""
        rows = await self._database.look_up(_LOAD, campaign=campaign_id)
        self._note(rows)
        return (await self._read_header(rows[0].id, rows[0].header), rows[0].game) if rows else None

    async def reload(self, campaign_id: int) -> tuple[CampaignHeader, str] | None:
        """`load`, which needs no query if the running task has read the campaign and waited for nothing since."""
        if row := self._just_read.pop((asyncio.current_task(), campaign_id), None):
            return await self._read_header(row.id, row.header), row.game
        return await self.load(campaign_id)

    def _note(self, rows: Iterable[Row[*tuple[Any, ...]]]) -> None:
        self._just_read = {(asyncio.current_task(), row.id): row for row in rows if row.game}
        asyncio.get_running_loop().call_soon(self._just_read.clear)

    async def header(self, campaign_id: int) -> CampaignHeader | None:
        rows = await self._database.rows(select(campaigns.c.header).where(campaigns.c.id == campaign_id))
        return await self._read_header(campaign_id, rows[0].header) if rows else None

    async def _read_header(self, campaign_id: int, stored: str) -> CampaignHeader:
        try:
            return CampaignHeader.model_validate_json(stored)
        except ValidationError:
            log.warning("The header of campaign %d is damaged, and is made again from what can be read", campaign_id)
            header = await rebuilding.rebuilt(self._database, campaign_id, stored)
            await self.save_header(header, [rebuilding.notice(header)])
            return header

    async def any(self) -> bool:
        return bool(await self._database.rows(select(campaigns.c.id).limit(1)))

    async def on_server(self, guild_id: int) -> list[int]:
        return [row.id for row in await self._database.look_up(_ON_SERVER, guild=guild_id)]

    async def headers(self, guild_id: int) -> dict[int, CampaignHeader]:
        """A server's campaigns by their numbers, oldest first."""
        rows = await self._database.look_up(_ON_SERVER, guild=guild_id)
        return {row.number: await self._read_header(row.id, row.header) for row in rows}

    async def headers_and_first(self, guild_id: int) -> tuple[list[CampaignHeader], dict[int, str]]:
        """A server's campaigns, and by its id the document of the first that it made. Most servers have no other."""
        rows = await self._database.look_up(_WITH_FIRST, guild=guild_id)
        self._note(rows)
        headers = [await self._read_header(row.id, row.header) for row in rows]
        return headers, {row.id: row.game for row in rows if row.game}

    async def due(self, now: datetime) -> dict[int, int]:
        """The campaigns that have something due, longest overdue first, each with its server."""
        query = select(campaigns.c.id, campaigns.c.guild_id).where(campaigns.c.wake_at <= now)
        return {row.id: row.guild_id for row in await self._database.rows(query.order_by(campaigns.c.wake_at))}

    async def listed(self) -> AsyncIterator[Listed]:
        """A batch at a time, since the process would keep the memory that all of them had taken."""
        query = select(campaigns.c.id, campaigns.c.guild_id, campaigns.c.removed).order_by(campaigns.c.id).limit(_BATCH)
        rows = await self._database.rows(query)
        while rows:
            for row in rows:
                yield Listed(*row)
            rows = await self._database.rows(query.where(campaigns.c.id > rows[-1].id))

    async def last_snapshot(self, campaign_id: int, skipping: int = 0) -> Snapshot | None:
        columns = (snapshots.c[name] for name in ("turn", "revision", "first_turn", "game", "unseated"))
        query = (
            select(*columns).where(snapshots.c.campaign_id == campaign_id).order_by(snapshots.c.turn.desc()).limit(1)
        )
        rows = await self._database.rows(query.offset(skipping))
        return Snapshot(*rows[0]) if rows else None

    async def texts(self, campaign_id: int, shelf: Shelf) -> list[StoredText]:
        return await rewriting.read(self._database, campaign_id, shelf)

    async def create(self, change: Change, number: int = 0) -> bool:
        """Save a new campaign. False if its server has one of that number."""
        values, rows = _encode(change)
        values |= {"id": change.campaign.id, "guild_id": change.campaign.guild_id, "number": number}

        def write(connection: Connection) -> None:
            connection.execute(insert(campaigns), values)
            _insert(connection, rows)
            assets.keep(connection, change.campaign.id, change.assets)
            people.credit(connection, change.campaign.id, change.authors)

        try:
            await self._database.write(write)
        except IntegrityError:
            return False
        return True

    async def save(self, change: Change, parts: Parts | None = None) -> bool:
        """Save a change whole. False, with nothing written, if another was saved since this one loaded."""
        campaign_id = change.campaign.id
        values, rows = _encode(change, parts)
        written, loop = authorship.new_in(change, values["game"]), asyncio.get_running_loop()

        def write(connection: Connection) -> bool:
            if not _overwrite(connection, campaign_id, values):
                return False
            if change.rewound_to:
                _rewind(connection, campaign_id, change.rewound_to)
            _insert(connection, rows)
            assets.keep(connection, campaign_id, change.assets)
            rewriting.write(connection, change.rewritten)
            people.credit(connection, campaign_id, written)
            if change.forgotten:
                people.erase(connection, campaign_id, change.forgotten)
            if change.drops_assets:
                assets.drop_unnamed(connection, campaign_id, values["game"])
            if change.snapshot:
                _prune(connection, change.campaign)
            if change.while_saving:  # Any sooner, and it would hold up this thread before the commit.
                loop.call_soon_threadsafe(change.while_saving)
            return True

        if saved := await self._database.write(write):
            change.document = values["game"]
        return saved

    async def save_header(self, header: CampaignHeader, posts: Sequence[OutgoingPost] = ()) -> bool:
        """Like `save`, but the game is neither read nor written, so this works when it is damaged."""
        values = _revised(header)

        def write(connection: Connection) -> bool:
            if not _overwrite(connection, header.id, values):
                return False
            _insert(connection, {outbox: _outbox_rows(header, posts)})
            return True

        return await self._database.write(write)

    async def erase(self, header: CampaignHeader) -> bool:
        """Delete every row of the campaign, unless it has changed since `header` was read."""

        def write(connection: Connection) -> bool:
            if not _overwrite(connection, header.id, _revised(header)):
                return False
            connection.execute(delete(campaigns).where(campaigns.c.id == header.id))
            connection.execute(delete(uploads).where(uploads.c.owner_id.in_((header.id, header.channel))))
            for table in metadata.sorted_tables:
                if "campaign_id" in table.c:
                    connection.execute(delete(table).where(table.c.campaign_id == header.id))
            return True

        return await self._database.write(write)


def _revised(header: CampaignHeader) -> dict[str, Any]:
    header.revision += 1
    return {
        "revision": header.revision,
        "wake_at": header.wake_at,
        "removed": header.removed_at is not None,
        "header": header.model_dump_json(exclude_defaults=True),
    }


def _overwrite(connection: Connection, campaign_id: int, values: dict[str, Any]) -> bool:
    result = connection.execute(_SAVE, {"campaign": campaign_id, "was": values["revision"] - 1, **values})
    return result.rowcount == 1


def _encode(change: Change, parts: Parts | None = None) -> tuple[dict[str, Any], Rows]:
    """The campaign's own row and the rows to add, made before the write lock is taken."""
    campaign, game = change.campaign, change.play.game
    values = _revised(campaign) | {"game": parts.document(game) if parts else game.to_json()}
    rows: Rows = {turns: [], journal: [], chronicle: []}

    for number, turn in change.turns.items():
        origin = _origin(campaign) | {"turn": number}
        if turn.ended:
            rows[turns].append(origin | {"began": str(turn.began), "ended": str(turn.ended)})
        rows[journal] += [origin | vars(page) for page in turn.pages]
        rows[chronicle] += [origin | _passage_row(passage) for passage in turn.passages]
    if change.play.events:
        rows[journal].append(_origin(campaign) | vars(Page.of(change.play.events)))
    rows[snapshots] = [_origin(campaign) | vars(change.snapshot)] if change.snapshot else []
    rows[outbox] = _outbox_rows(campaign, change.outgoing())
    lasts = change.snapshot or change.rewound_to or change.forgotten
    undoable = change.document not in ("", values["game"]) and not lasts
    logged = {"campaign_id": campaign.id, "at": change.now, "revision": campaign.revision if undoable else None}
    rows[gm_log] = [logged | {"user_id": user, "what": what} for user, what in change.logged]
    return values, rows


def _origin(header: CampaignHeader) -> dict[str, Any]:
    return {"campaign_id": header.id, "turn": header.turn, "revision": header.revision}


def _passage_row(passage: Passage) -> dict[str, Any]:
    return {
        "year": passage.date.game_year,
        "realms": f" {' '.join(passage.realms)} ",
        "passage": passage.model_dump_json(),
    }


def _outbox_rows(header: CampaignHeader, posts: Iterable[OutgoingPost]) -> list[dict[str, Any]]:
    return [
        _origin(header)
        | {
            "post": outgoing.post.model_dump_json(),
            "realm": outgoing.realm,
            "news": outgoing.news,
            # Discord compares a nonce with all the bot's others, whatever their server.
            "nonce": secrets.token_hex(12),
            "due_at": AT_ONCE,
        }
        for outgoing in posts
    ]


def _insert(connection: Connection, rows: Rows) -> None:
    for table, values in rows.items():
        if values:
            connection.execute(insert(table), values)


def _rewind(connection: Connection, campaign_id: int, to: Snapshot) -> None:
    """Forget all that was recorded since a snapshot, and have its news withdrawn."""
    for table in (snapshots, turns, journal, chronicle):
        since = (table.c.campaign_id == campaign_id, table.c.turn >= to.turn, table.c.revision >= to.revision)
        connection.execute(delete(table).where(*since))
    undone = (gm_log.c.campaign_id == campaign_id, gm_log.c.revision >= to.revision)
    connection.execute(update(gm_log).where(*undone).values(revision=None))
    news = (outbox.c.campaign_id == campaign_id, outbox.c.revision >= to.revision, outbox.c.news, ~outbox.c.withdrawn)
    connection.execute(update(outbox).where(*news).values(withdrawn=True, due_at=AT_ONCE))


def _prune(connection: Connection, campaign: Campaign) -> None:
    """Drop the oldest snapshot, and what only an undo to it could have needed."""
    mine = snapshots.c.campaign_id == campaign.id
    newest = select(snapshots.c.turn, snapshots.c.revision, snapshots.c.first_turn).where(mine)
    kept = connection.execute(newest.order_by(snapshots.c.turn.desc()).limit(SNAPSHOTS_KEPT + 1)).all()
    if len(kept) <= SNAPSHOTS_KEPT:
        return
    oldest, dropped = kept[-2:]
    connection.execute(delete(snapshots).where(mine, snapshots.c.turn < oldest.turn))
    sent = (outbox.c.campaign_id == campaign.id, outbox.c.due_at.is_(None))
    connection.execute(delete(outbox).where(*sent, outbox.c.revision < oldest.revision))
    if dropped.first_turn != oldest.first_turn:  # The game that an import replaced is now out of reach.
        for table in (turns, journal, chronicle):
            replaced = (table.c.campaign_id == campaign.id, table.c.turn < oldest.first_turn)
            connection.execute(delete(table).where(*replaced))
