"""Format 2. A campaign has an id of its own: one that is already here takes its server's, so no other row changes."""

import sqlalchemy as sa
from alembic import op

from bot.store.upgrading import upgrade_to_format_2

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "former_gms",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("founder", sa.BigInteger, nullable=False),
        sa.Column("gm_role", sa.BigInteger),
    )
    op.add_column("gm_log", sa.Column("revision", sa.BigInteger))
    op.create_table(
        "assets",
        sa.Column("campaign_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "authors",
        sa.Column("campaign_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("user_id", sa.BigInteger, nullable=False),
    )
    upgrade_to_format_2(op.get_bind())
    _key_by_campaign()


def _key_by_campaign() -> None:
    op.alter_column("campaigns", "guild_id", new_column_name="id")
    op.alter_column("campaigns", "arrangements", new_column_name="header")
    op.add_column("campaigns", sa.Column("guild_id", sa.BigInteger))
    # Spliced in as text, so that one damaged header cannot stop the upgrade of all the others.
    op.execute("""UPDATE campaigns SET guild_id = id, header = '{"id":' || id || ',' || substr(header, 2)""")
    with op.batch_alter_table("campaigns") as campaigns:
        campaigns.alter_column("guild_id", nullable=False)
    op.add_column("campaigns", sa.Column("number", sa.Integer, nullable=False, server_default="0"))
    op.create_index("ix_campaigns_guild_id", "campaigns", ["guild_id", "number"], unique=True)

    op.alter_column("uploads", "guild_id", new_column_name="owner_id")
    for table in ("snapshots", "turns", "journal", "chronicle", "gm_log", "outbox"):
        op.alter_column(table, "guild_id", new_column_name="campaign_id")
    for table in ("gm_log", "outbox"):
        op.drop_index(f"ix_{table}_guild", table)
        op.create_index(f"ix_{table}_campaign", table, ["campaign_id", "id"])
