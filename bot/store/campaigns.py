"""Loading, saving and erasing campaigns."""

import secrets
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Table, bindparam, delete, insert, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.campaign import AT_ONCE, Arrangements, Campaign
from bot.model.change import Change, OutgoingPost, Snapshot
from bot.model.journal import Page
from bot.model.passage import Passage
from bot.store.database import Database
from bot.store.tables import campaigns, chronicle, gm_log, journal, metadata, outbox, snapshots, turns

SNAPSHOTS_KEPT = 12

Rows = dict[Table, list[dict[str, Any]]]

_LOAD = select(campaigns.c.arrangements, campaigns.c.game).where(campaigns.c.guild_id == bindparam("guild"))
_SAVE = update(campaigns).where(campaigns.c.guild_id == bindparam("guild"), campaigns.c.revision == bindparam("was"))


class Campaigns:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, guild_id: int) -> tuple[Arrangements, str] | None:
        """The arrangements and the game's document."""
        rows = await self._database.rows(_LOAD, guild=guild_id)
        return (Arrangements.model_validate_json(rows[0].arrangements), rows[0].game) if rows else None

    async def arrangements(self, guild_id: int) -> Arrangements | None:
        rows = await self._database.rows(select(campaigns.c.arrangements).where(campaigns.c.guild_id == guild_id))
        return Arrangements.model_validate_json(rows[0].arrangements) if rows else None

    async def any(self) -> bool:
        return bool(await self._database.rows(select(campaigns.c.guild_id).limit(1)))

    async def due(self, now: datetime) -> list[int]:
        """The servers that have something due, longest overdue first."""
        query = select(campaigns.c.guild_id).where(campaigns.c.wake_at <= now).order_by(campaigns.c.wake_at)
        return [row.guild_id for row in await self._database.rows(query)]

    async def removals(self) -> dict[int, bool]:
        """Whether each server with a game is known to have removed the bot."""
        rows = await self._database.rows(select(campaigns.c.guild_id, campaigns.c.removed))
        return {row.guild_id: row.removed for row in rows}

    async def last_snapshot(self, guild_id: int) -> Snapshot | None:
        columns = (snapshots.c[name] for name in ("turn", "revision", "first_turn", "game", "unseated"))
        query = select(*columns).where(snapshots.c.guild_id == guild_id).order_by(snapshots.c.turn.desc()).limit(1)
        rows = await self._database.rows(query)
        return Snapshot(*rows[0]) if rows else None

    async def create(self, change: Change) -> bool:
        """Save a new campaign. False if the server has one."""
        values, rows = _encode(change)
        try:
            async with self._database.saving() as connection:
                await connection.execute(insert(campaigns), {"guild_id": change.campaign.guild_id, **values})
                await _insert(connection, rows)
        except IntegrityError:
            return False
        return True

    async def save(self, change: Change) -> bool:
        """Save a change whole. False, with nothing written, if another was saved since this one loaded."""
        guild_id = change.campaign.guild_id
        values, rows = _encode(change)
        async with self._database.saving() as connection:
            if not await _overwrite(connection, guild_id, values):
                return False
            if change.rewound_to:
                await _rewind(connection, guild_id, change.rewound_to)
            await _insert(connection, rows)
            if change.snapshot:
                await _prune(connection, change.campaign)
        return True

    async def save_arrangements(self, arrangements: Arrangements, letters: Sequence[OutgoingPost] = ()) -> bool:
        """Like `save`, but the game is neither read nor written, so this works when it is damaged."""
        values = _revised(arrangements)
        async with self._database.saving() as connection:
            if not await _overwrite(connection, arrangements.guild_id, values):
                return False
            await _insert(connection, {outbox: _letter_rows(arrangements, letters)})
        return True

    async def erase(self, arrangements: Arrangements) -> bool:
        """Delete every row of the server, unless it has changed since `arrangements` were read."""
        async with self._database.saving() as connection:
            if not await _overwrite(connection, arrangements.guild_id, _revised(arrangements)):
                return False
            for table in metadata.sorted_tables:
                await connection.execute(delete(table).where(table.c.guild_id == arrangements.guild_id))
        return True


def _revised(arrangements: Arrangements) -> dict[str, Any]:
    arrangements.revision += 1
    return {
        "revision": arrangements.revision,
        "wake_at": arrangements.wake_at,
        "removed": arrangements.removed_at is not None,
        "arrangements": arrangements.model_dump_json(exclude_defaults=True),
    }


async def _overwrite(connection: AsyncConnection, guild_id: int, values: dict[str, Any]) -> bool:
    result = await connection.execute(_SAVE, {"guild": guild_id, "was": values["revision"] - 1, **values})
    return result.rowcount == 1


def _encode(change: Change) -> tuple[dict[str, Any], Rows]:
    """The campaign's own row and the rows to add, made before the write lock is taken."""
    campaign = change.campaign
    values = _revised(campaign) | {"game": change.play.game.model_dump_json()}
    rows: Rows = {turns: [], journal: [], chronicle: []}

    for number, turn in change.turns.items():
        stamp = _stamp(campaign) | {"turn": number}
        if turn.ended:
            rows[turns].append(stamp | {"began": str(turn.began), "ended": str(turn.ended)})
        rows[journal].append(stamp | vars(turn.page))
        rows[chronicle] += [stamp | _passage_row(passage) for passage in turn.passages]
    if change.play.events:
        rows[journal].append(_stamp(campaign) | vars(Page.of(change.play.events)))
    rows[snapshots] = [_stamp(campaign) | vars(change.snapshot)] if change.snapshot else []
    rows[outbox] = _letter_rows(campaign, change.letters())
    rows[gm_log] = [
        {"guild_id": campaign.guild_id, "at": change.now, "user_id": user, "what": what} for user, what in change.logged
    ]
    return values, rows


def _stamp(arrangements: Arrangements) -> dict[str, Any]:
    return {"guild_id": arrangements.guild_id, "turn": arrangements.turn, "revision": arrangements.revision}


def _passage_row(passage: Passage) -> dict[str, Any]:
    return {
        "year": passage.date.game_year,
        "realms": f" {' '.join(passage.realms)} ",
        "passage": passage.model_dump_json(),
    }


def _letter_rows(arrangements: Arrangements, letters: Iterable[OutgoingPost]) -> list[dict[str, Any]]:
    return [
        _stamp(arrangements)
        | {
            "post": letter.post.model_dump_json(),
            "realm": letter.realm,
            "news": letter.news,
            # Discord compares a nonce with all the bot's others, whatever their server.
            "nonce": f"{arrangements.serial:x}-{secrets.token_hex(8)}",
            "due_at": AT_ONCE,
        }
        for letter in letters
    ]


async def _insert(connection: AsyncConnection, rows: Rows) -> None:
    for table, values in rows.items():
        if values:
            await connection.execute(insert(table), values)


async def _rewind(connection: AsyncConnection, guild_id: int, to: Snapshot) -> None:
    """Forget all that was recorded since a snapshot, and have its news withdrawn."""
    for table in (snapshots, turns, journal, chronicle):
        since = (table.c.guild_id == guild_id, table.c.turn >= to.turn, table.c.revision >= to.revision)
        await connection.execute(delete(table).where(*since))
    news = (outbox.c.guild_id == guild_id, outbox.c.revision >= to.revision, outbox.c.news, ~outbox.c.withdrawn)
    await connection.execute(update(outbox).where(*news).values(withdrawn=True, due_at=AT_ONCE))


async def _prune(connection: AsyncConnection, campaign: Campaign) -> None:
    """Drop the oldest snapshot, and what only an undo to it could have needed."""
    mine = snapshots.c.guild_id == campaign.guild_id
    newest = select(snapshots.c.turn, snapshots.c.revision, snapshots.c.first_turn).where(mine)
    kept = (await connection.execute(newest.order_by(snapshots.c.turn.desc()).limit(SNAPSHOTS_KEPT + 1))).all()
    if len(kept) <= SNAPSHOTS_KEPT:
        return
    oldest, dropped = kept[-2:]
    await connection.execute(delete(snapshots).where(mine, snapshots.c.turn < oldest.turn))
    sent = (outbox.c.guild_id == campaign.guild_id, outbox.c.due_at.is_(None))
    await connection.execute(delete(outbox).where(*sent, outbox.c.revision < oldest.revision))
    if dropped.first_turn != oldest.first_turn:  # The game that an import replaced is now out of reach.
        for table in (turns, journal, chronicle):
            replaced = (table.c.guild_id == campaign.guild_id, table.c.turn < oldest.first_turn)
            await connection.execute(delete(table).where(*replaced))
