"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _numbered() -> sa.Column[int]:
    return sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True)


def _stamped() -> list[sa.Column[int]]:
    return [_numbered(), *(sa.Column(name, sa.BigInteger, nullable=False) for name in ("guild_id", "turn", "revision"))]


def _texts(*names: str, nullable: bool = False) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text, nullable=nullable) for name in names]


def upgrade() -> None:
    op.create_table(
        "campaigns",
        sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("wake_at", sa.DateTime, index=True),
        sa.Column("removed", sa.Boolean, nullable=False),
        *_texts("arrangements", "game"),
    )
    op.create_table(
        "snapshots",
        *_stamped(),
        sa.Column("first_turn", sa.BigInteger, nullable=False),
        sa.Column("unseated", sa.Text),
        *_texts("game"),
    )
    op.create_table("turns", *_stamped(), *_texts("began", "ended"))
    op.create_table("journal", *_stamped(), *_texts("figures"), sa.Column("packed", sa.LargeBinary, nullable=False))
    op.create_table(
        "chronicle", *_stamped(), sa.Column("year", sa.Integer, nullable=False), *_texts("realms", "passage")
    )
    op.create_table(
        "gm_log",
        _numbered(),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("user_id", sa.BigInteger, nullable=False),
        *_texts("what"),
    )
    op.create_table(
        "uploads",
        sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("at", sa.DateTime, nullable=False),
        *_texts("token", "name"),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "outbox",
        *_stamped(),
        *_texts("post", "nonce"),
        *_texts("realm", "fault", nullable=True),
        sa.Column("news", sa.Boolean, nullable=False),
        sa.Column("withdrawn", sa.Boolean, nullable=False),
        sa.Column("due_at", sa.DateTime, index=True),
        sa.Column("leased_until", sa.DateTime),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("channel_id", sa.BigInteger),
        sa.Column("message_id", sa.BigInteger),
        sqlite_autoincrement=True,
    )
    for table in ("snapshots", "turns", "journal", "chronicle"):
        op.create_index(f"ix_{table}_turn", table, ["guild_id", "turn"])
    for table in ("gm_log", "outbox"):
        op.create_index(f"ix_{table}_guild", table, ["guild_id", "id"])
