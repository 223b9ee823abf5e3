"""The database's tables. Every row carries its campaign's id, and a campaign is erased by that alone.

A *turn* is the stretch of play that one tick closes. A *revision* counts a campaign's saves; rows carry the one that
wrote them, so that an undo can take back all that came after a snapshot.
"""

from collections.abc import Callable
from datetime import UTC, datetime

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Dialect,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
)


class Moment(TypeDecorator[datetime]):
    """An aware time, kept in UTC: SQLite would drop an offset without converting."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Bytes(TypeDecorator[bytes]):
    """SQLite lets any column hold anything. What is not bytes is read as damaged data, not as a fault."""

    impl = LargeBinary
    cache_ok = True

    def result_processor(self, dialect: Dialect, coltype: object) -> Callable[[object], bytes]:
        return lambda value: value if isinstance(value, bytes) else b""


metadata = MetaData()


def _numbered() -> Column[int]:
    # SQLite counts up only a key that is declared INTEGER.
    return Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True)


def _origin() -> list[Column[int]]:
    return [Column(name, BigInteger, nullable=False) for name in ("campaign_id", "turn", "revision")]


campaigns = Table(
    "campaigns",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("guild_id", BigInteger, nullable=False),
    Column("number", Integer, nullable=False, server_default="0"),  # Its place among its server's.
    Column("revision", BigInteger, nullable=False),
    Column("wake_at", Moment, index=True),
    Column("removed", Boolean, nullable=False),
    Column("header", Text, nullable=False),
    Column("game", Text, nullable=False),
    Index("ix_campaigns_guild_id", "guild_id", "number", unique=True),  # Of two racing setups, this fails one.
)

snapshots = Table(
    "snapshots",
    metadata,
    _numbered(),
    *_origin(),
    Column("first_turn", BigInteger, nullable=False),
    Column("unseated", Text),  # Set only before an import: the seats and rooms that it cleared.
    Column("game", Text, nullable=False),
    Index("ix_snapshots_turn", "campaign_id", "turn"),
)

turns = Table(
    "turns",
    metadata,
    _numbered(),
    *_origin(),
    Column("began", Text, nullable=False),
    Column("ended", Text, nullable=False),
    Index("ix_turns_turn", "campaign_id", "turn"),
)

journal = Table(
    "journal",
    metadata,
    _numbered(),
    *_origin(),
    Column("figures", Text, nullable=False),
    Column("packed", Bytes, nullable=False),
    Index("ix_journal_turn", "campaign_id", "turn"),
)

chronicle = Table(
    "chronicle",
    metadata,
    _numbered(),
    *_origin(),
    Column("year", Integer, nullable=False),
    Column("realms", Text, nullable=False),  # Each id between spaces, for LIKE.
    Column("passage", Text, nullable=False),
    Index("ix_chronicle_turn", "campaign_id", "turn"),
)

gm_log = Table(
    "gm_log",
    metadata,
    _numbered(),
    Column("campaign_id", BigInteger, nullable=False),
    Column("at", Moment, nullable=False),
    Column("user_id", BigInteger, nullable=False),
    Column("what", Text, nullable=False),
    Column("revision", BigInteger),  # Set while what it did stands in the game, where an undo can take it back.
    Index("ix_gm_log_campaign", "campaign_id", "id"),
)

assets = Table(
    "assets",
    metadata,
    Column("campaign_id", BigInteger, primary_key=True, autoincrement=False),
    Column("key", Text, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)

authors = Table(
    "authors",
    metadata,
    Column("campaign_id", BigInteger, primary_key=True, autoincrement=False),
    Column("key", Text, primary_key=True),  # A piece's.
    Column("user_id", BigInteger, nullable=False),
)

uploads = Table(
    "uploads",
    metadata,
    Column("owner_id", BigInteger, primary_key=True, autoincrement=False),  # A campaign, or a channel that has none.
    Column("token", Text, nullable=False),
    Column("at", Moment, nullable=False),
    Column("name", Text, nullable=False),
    Column("data", LargeBinary, nullable=False),
)

former_gms = Table(
    "former_gms",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),  # The deleted campaign's channel.
    Column("guild_id", BigInteger, nullable=False),
    Column("at", Moment, nullable=False),
    Column("founder", BigInteger, nullable=False),
    Column("gm_role", BigInteger),
)

outbox = Table(
    "outbox",
    metadata,
    _numbered(),
    *_origin(),
    Column("post", Text, nullable=False),
    Column("realm", Text),  # Whose council room; the table's channel if none.
    Column("nonce", Text, nullable=False),
    Column("news", Boolean, nullable=False),  # News is withdrawn by an undo; a notice stands.
    Column("withdrawn", Boolean, nullable=False, default=False),
    Column("due_at", Moment, index=True),  # None once there is nothing left to do.
    Column("leased_until", Moment),
    Column("attempts", Integer, nullable=False, default=0),
    Column("fault", Text),
    Column("channel_id", BigInteger),
    Column("message_id", BigInteger),
    Index("ix_outbox_campaign", "campaign_id", "id"),
    sqlite_autoincrement=True,  # A sender holds an id while it awaits Discord, so none may be used twice.
)
