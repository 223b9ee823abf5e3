"""Runs the chain of upgrades over every stored document, for a migration.

It names its own tables, as format 1 has them, so that it stays true when `tables.py` changes.
"""

import logging
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    LargeBinary,
    Row,
    TableClause,
    cast,
    column,
    select,
    table,
    true,
)

from bot.model import outlines
from engine.state.upgrades import chain_from
from engine.state.upgrades.chain import Chain
from engine.state.upgrades.paths import Json

log = logging.getLogger(__name__)

_BATCH = 20


def _table(name: str, *others: str) -> TableClause:
    numbers = (column(each, BigInteger) for each in ("id", "guild_id", "turn"))
    return table(name, *numbers, column("packed", LargeBinary), *map(column, others))


_CAMPAIGNS = _table("campaigns", "game", "arrangements")
_SNAPSHOTS = _table("snapshots", "game", "unseated")
_JOURNAL = _table("journal", "figures")
_CHRONICLE = _table("chronicle", "passage")
_OUTBOX = _table("outbox", "post")
_ASSETS = table("assets", column("campaign_id", BigInteger), column("key"), column("data", LargeBinary))


def upgrade_to_format_2(connection: Connection) -> None:
    """A document that cannot be read is logged and left as it is."""
    for guild_id in connection.scalars(select(_CAMPAIGNS.c.guild_id)).all():
        _Campaign(connection, guild_id).upgrade()


class _Campaign:
    def __init__(self, connection: Connection, guild_id: int) -> None:
        self._connection, self._guild_id = connection, guild_id
        self._assets: set[str] = set()

    def upgrade(self) -> None:
        chain, mine = chain_from(1, 2), _CAMPAIGNS.c.guild_id == self._guild_id
        for field, upgrade in (("game", partial(self._game, chain)), ("arrangements", chain.campaign)):
            with self._leaving_if_damaged(f"campaigns.{field}"):
                stored = self._connection.execute(select(self._raw(_CAMPAIGNS.c[field])).where(mine)).scalar_one()
                self._connection.execute(_CAMPAIGNS.update().where(mine).values(_text(field, upgrade, stored)))

        # History that an import replaced comes back with an undo, so it is read beside the game of its own snapshot.
        done = -1
        before_import = _SNAPSHOTS.c.unseated.is_not(None).label("before_import")
        for snapshot in self._rows(_SNAPSHOTS, "game", true(), _SNAPSHOTS.c.turn, before_import):
            earlier = chain_from(1, 2)
            self._rewrite(_SNAPSHOTS, snapshot, partial(_text, "game", partial(self._game, earlier)))
            if snapshot.before_import and snapshot.turn > done:
                self._history(earlier, done, snapshot.turn)
                done = snapshot.turn
        self._history(chain, done)

        for row in self._rows(_OUTBOX, "post", _OUTBOX.c.post != ""):  # A post that has been sent is emptied.
            self._rewrite(_OUTBOX, row, partial(_text, "post", chain.post))

    def _game(self, chain: Chain, game: Json) -> None:
        asset = outlines.upgrade_from_format_1(chain, game)
        if (key := game["outlines"]) not in self._assets:
            self._assets.add(key)
            self._connection.execute(_ASSETS.insert().values(campaign_id=self._guild_id, key=key, data=asset))

    def _history(self, chain: Chain, after: int, until: int = 2**62) -> None:
        for row in self._rows(_JOURNAL, "packed", _JOURNAL.c.turn.between(after + 1, until)):
            self._rewrite(_JOURNAL, row, partial(_page, chain))
        for row in self._rows(_CHRONICLE, "passage", _CHRONICLE.c.turn.between(after + 1, until)):
            self._rewrite(_CHRONICLE, row, partial(_text, "passage", chain.passage))

    def _rows(
        self, of: TableClause, field: str, where: ColumnElement[bool], *others: ColumnElement[Any]
    ) -> Iterator[Row[Any]]:
        mine = select(of.c.id).where(of.c.guild_id == self._guild_id, where).order_by(of.c.id)
        ids = self._connection.scalars(mine).all()
        for start in range(0, len(ids), _BATCH):
            batch = select(self._raw(of.c[field]).label("stored"), of.c.id, *others).order_by(of.c.id)
            yield from self._connection.execute(batch.where(of.c.id.in_(ids[start : start + _BATCH]))).all()

    def _raw(self, field: ColumnElement[Any]) -> ColumnElement[Any]:
        """SQLite can hold text that is not UTF-8, and would fail a whole batch over it."""
        return cast(field, LargeBinary) if self._connection.dialect.name == "sqlite" else field

    def _rewrite(self, of: TableClause, row: Row[Any], upgraded: Callable[[Any], Json]) -> None:
        with self._leaving_if_damaged(f"{of.name} row {row.id}"):
            self._connection.execute(of.update().where(of.c.id == row.id).values(upgraded(row.stored)))

    @contextmanager
    def _leaving_if_damaged(self, what: str) -> Iterator[None]:
        try:
            yield
        except (ValueError, TypeError, zlib.error) as error:
            log.warning("Server %s: %s cannot be read, so it is left as it was (%s)", self._guild_id, what, error)


def _text(field: str, upgrade: Callable[[Json], None], stored: str | bytes) -> Json:
    document = from_json(stored)
    upgrade(document)
    return {field: to_json(document).decode()}


def _page(chain: Chain, packed: bytes) -> Json:
    events = from_json(zlib.decompress(packed))
    for event in events:
        chain.event(event)
    moved = (event["facts"] for event in events if event["kind"] == "changed")
    figures = dict.fromkeys(f"[{facts['holder']!a}{facts['figure']!a}]" for facts in moved)
    return {"packed": zlib.compress(to_json(events)), "figures": "".join(figures)}
