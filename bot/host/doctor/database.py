"""The database, which is neither made nor changed. The bot may be using it."""

import asyncio
import errno
import os
import sqlite3
import tempfile
from contextlib import aclosing, closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import ValidationError
from sqlalchemy import URL, func, select, text
from sqlalchemy.exc import DBAPIError

from bot.host.doctor.report import PATIENCE, Report, Topic, size
from bot.model.campaign import CampaignHeader
from bot.service.backups import Backups
from bot.settings import Settings
from bot.store import files
from bot.store.database import Database, UnusableDatabase
from bot.store.schema import revisions
from bot.store.tables import campaigns, outbox
from bot.text.markup import count

LOCK_PATIENCE = 5  # Seconds. The bot holds the lock for a few thousandths at a time.

_AS_THE_BOT = "Run the doctor as the bot's user. If this is that user, let it read and write the folder and its files."
_POSTGRES = text(
    """SELECT pg_database_size(current_database()), to_regclass('alembic_version') IS NOT NULL,
        current_setting('transaction_read_only') = 'off' AND coalesce(
            has_table_privilege(to_regclass('campaigns'), 'UPDATE'),
            has_schema_privilege(current_schema(), 'CREATE'))"""
)


@dataclass
class Stored:
    """As much as could be learnt."""

    file: Path | None = None
    backups: Backups | None = None
    size: int = 0
    campaigns: int | None = None
    headers: list[CampaignHeader] | None = None
    held_posts: dict[int, int] = field(default_factory=dict)  # By campaign.


async def check(report: Report, settings: Settings) -> Stored:
    stored = Stored()
    async with report.on("Database", patience=None) as topic:
        try:
            async with aclosing(Database(settings.database_url)) as database:
                stored.file = database.file and database.file.resolve()  # SQLite keeps its log beside a link's target.
                stored.backups = Backups(database, settings)
                if database.in_memory:
                    topic.fault("It is in memory, so every game is lost at a stop.", "Name a file in DATABASE_URL.")
                elif stored.file:
                    await _sqlite(topic, stored.file, stored)
                else:
                    await _postgres(topic, database, stored)
        except UnusableDatabase as error:
            topic.fault(str(error))
    return stored


def nearest(folder: Path) -> Path:
    """The folder or, if it is still to be made, the one that it would be made in."""
    # `Path.exists` raises within a folder that is closed to this user.
    return next(place for place in (folder, *folder.absolute().parents) if os.access(place, os.F_OK))


def check_folder(topic: Topic, folder: Path, setting: str) -> None:
    """Only a write shows a quota, or a disk that is mounted read-only."""
    try:
        with tempfile.TemporaryFile(dir=nearest(folder), buffering=0) as probe:
            probe.write(b"0")
    except OSError as error:
        mend = "Free some space." if error.errno in (errno.ENOSPC, errno.EDQUOT) else _AS_THE_BOT
        topic.fault(f"Nothing can be written in {folder} ({error.strerror}).", f"{mend} Or set {setting} to another.")


async def _sqlite(topic: Topic, file: Path, stored: Stored) -> None:
    check_folder(topic, file.parent, "DATABASE_URL")
    try:
        status = file.stat()
    except (FileNotFoundError, NotADirectoryError):
        return _missing(topic, file, stored)
    except PermissionError:
        return None  # Its folder is closed, as has been said.
    if file.is_dir():
        return topic.fault(f"{file} is a folder.", "DATABASE_URL must end in a file's name, such as seneschal.db.")
    parts = [part for suffix in ("", "-wal", "-shm") if (part := Path(f"{file}{suffix}")).exists()]
    stored.size = sum(part.stat().st_size for part in parts)
    if closed := [part for part in parts if not os.access(part, os.R_OK)]:
        return topic.fault(f"This user may not read {closed[0]}.", _AS_THE_BOT)
    if closed := [part for part in parts if not os.access(part, os.W_OK)]:
        topic.fault(f"{closed[0]} is read-only, so nothing can be saved.", _AS_THE_BOT)
    if os.name == "posix" and status.st_uid != os.geteuid():
        topic.warning(f"Another user owns {file}.", "If that is the bot's user, run the doctor as them instead.")
    if _can_be_read(topic, file, stored):
        url = URL.create("sqlite", database=files.read_only(file), query={"uri": "true"})
        async with aclosing(Database(url)) as reading:
            await _contents(topic, reading, str(file), stored)
    return None


def _missing(topic: Topic, file: Path, stored: Stored) -> None:
    stored.campaigns, stored.headers = 0, []
    elsewhere = "If your games are elsewhere, set DATABASE_URL as the bot has it: sqlite:////full/path.db"
    if stored.backups and (taken := stored.backups.taken("auto", "saved")):
        topic.fault(
            f"There is nothing at {file}, though there are backups of it.",
            f"Stop the bot, and run `seneschal restore {taken[-1]}`. {elsewhere}",
        )
    elif topic.is_clean:
        topic.warning(f"There is none yet. `seneschal serve` will make {file}", elsewhere)


def _can_be_read(topic: Topic, file: Path, stored: Stored) -> bool:
    """Whether it has Seneschal's tables, and they are sound."""
    tables = None
    with closing(sqlite3.connect(files.read_only(file), timeout=LOCK_PATIENCE, uri=True)) as reading:
        try:
            tables = {name for (name,) in reading.execute("SELECT name FROM sqlite_master")}
            # While another connection is open, closing this one does not move the write-ahead log into the file.
            with closing(sqlite3.connect(f"{file.as_uri()}?mode=rw", timeout=LOCK_PATIENCE, uri=True)) as writing:
                if tables and topic.is_clean:
                    writing.execute("BEGIN IMMEDIATE")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                topic.fault(
                    f"Another program has locked {file}, so nothing can be saved.",
                    "Close any database browser or sqlite3 shell that has it open. If the bot is upgrading it, wait.",
                )
                if tables is None:
                    return False
            elif not files.is_damage(error):
                topic.fault(f"{file} cannot be used ({error}).", "Check its disk, and who owns it and its folder.")
                return False
    if tables == set():
        _missing(topic, file, stored)
    elif not files.is_sound(files.read_only(file)):
        topic.fault(
            f"{file} is damaged, or is not Seneschal's database.",
            f"Stop the bot. `seneschal restore --salvage {file}` keeps all that can be read of it, and "
            "`seneschal restore BACKUP` goes back to a backup.",
        )
    else:
        return True
    return False


async def _postgres(topic: Topic, database: Database, stored: Stored) -> None:
    faults: tuple[type[Exception], ...] = (OSError, DBAPIError, *database.connection_errors)
    try:
        async with asyncio.timeout(PATIENCE):
            ((stored.size, has_tables, may_write),) = await database.rows(_POSTGRES)
            if not may_write:
                topic.fault(
                    f"{database} is read-only for this user.",
                    "Make the user the owner of the database and its tables, and name the primary, not a replica.",
                )
            if has_tables:
                await _contents(topic, database, str(database), stored)
            elif may_write:
                stored.campaigns, stored.headers = 0, []
                topic.warning(f"{database} is empty. `seneschal serve` will make its tables.")
    except faults as error:
        cause = error.orig if isinstance(error, DBAPIError) else str(error) or "no answer in time, or it is locked"
        topic.fault(
            f"{database} cannot be used ({cause}).",
            "See that PostgreSQL is running and has that database, and check the host, port, user and password in "
            "DATABASE_URL.",
        )


async def _contents(topic: Topic, database: Database, where: str, stored: Stored) -> None:
    found = [revision for (revision,) in await database.rows(text("SELECT version_num FROM alembic_version"))]
    newest, *older = revisions()
    if found != [newest] and not set(found) & set(older):
        return topic.fault(
            f"{where} was written by a newer release of Seneschal.",
            "Upgrade Seneschal, or restore the auto-before-upgrading backup.",
        )
    if found != [newest]:
        return topic.warning(
            f"{where} is from an earlier release.", "The next `seneschal serve` will back it up and upgrade it."
        )
    rows = await database.rows(select(campaigns.c.header).order_by(campaigns.c.guild_id, campaigns.c.number))
    troubled = select(outbox.c.campaign_id, func.count()).where(outbox.c.fault.is_not(None))
    stored.held_posts = {row[0]: row[1] for row in await database.rows(troubled.group_by(outbox.c.campaign_id))}
    stored.campaigns, stored.headers = len(rows), []
    for (header,) in rows:
        with suppress(ValidationError):  # Not `Campaigns.header`, which saves what it mends.
            stored.headers.append(CampaignHeader.model_validate_json(header))
    if damaged := len(rows) - len(stored.headers):
        topic.fault(
            f"The seats and settings of {count(damaged, 'campaign')} are damaged.",
            "At its next use the bot keeps what can be read of each, and tells the table what to put back.",
        )
    if topic.is_clean:
        topic.ok(f"{count(len(rows), 'campaign')}, {size(stored.size)}, in {where}")
    return None
