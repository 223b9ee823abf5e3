"""Backups. Each is a SQLite file, whichever kind of database it was taken from."""

import asyncio
import logging
import shutil
import sqlite3
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, closing
from datetime import datetime, timedelta
from pathlib import Path

from bot.settings import Settings, data_folder
from bot.store.campaigns import Campaigns
from bot.store.copying import copy
from bot.store.database import Database, UnusableDatabase
from bot.store.schema import migrate, plainly

log = logging.getLogger(__name__)

RETRY = timedelta(hours=1)
_SERIALS_SKIPPED = 100_000


class Backups:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._kept = settings.backups_kept
        self._stem = database.file.stem if database.file else database.url.database
        self.folder = settings.backup_dir or (database.file.parent if database.file else data_folder()) / "backups"
        self._failed_at: datetime | None = None

    async def daily(self, now: datetime) -> None:
        """Take today's backup if there is none. A failure is logged, and tried again in an hour."""
        path = self._path(f"auto-{now:%Y-%m-%d}")
        if self._database.in_memory or path.exists() or (self._failed_at and now < self._failed_at + RETRY):
            return
        try:
            if await Campaigns(self._database).any():
                await self.write(path)
                self._prune()
        except Exception:
            self._failed_at = now
            log.exception("Today's backup could not be written to %s", self.folder)

    async def before_upgrade(self, revision: str) -> None:
        # One name for each revision, so that an upgrade which fails at every start crowds out no other backup.
        log.info("Backed up to %s before upgrading", await self.write(self._path(f"auto-before-upgrading-{revision}")))
        self._prune()

    async def by_hand(self, now: datetime, why: str = "saved") -> Path:
        """A backup that is never pruned."""
        return await self.write(self._path(f"{why}-{now:%Y-%m-%d-%H%M%S}"))

    def _path(self, label: str) -> Path:
        return self.folder / f"{self._stem}-{label}.db"

    def _prune(self) -> None:
        automatic = (path for path in self.folder.glob("*.db") if path.name.startswith(f"{self._stem}-auto-"))
        for path in sorted(automatic, key=lambda path: (path.stat().st_mtime_ns, path.name))[: -self._kept]:
            path.unlink(missing_ok=True)

    async def write(self, path: Path) -> Path:
        """Copy the database while it is in use. The file appears under its name only once it is whole."""
        source = self._database
        if source.file and not source.file.exists():
            raise UnusableDatabase(f"There is no database at {source} to back up. Check DATABASE_URL.")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=path.parent, prefix=".unfinished-") as scratch:
                unfinished = Path(scratch, "backup.db")
                if source.file:
                    await _copy_file(source.file, unfinished)
                else:
                    async with aclosing(Database.at(unfinished)) as target:
                        await copy(source, target)
                unfinished.chmod(0o600)
                return unfinished.replace(path)
        except (OSError, sqlite3.Error) as error:
            raise UnusableDatabase(
                f"No backup could be written to {path} ({error}): mend that, or set BACKUP_DIR."
            ) from error

    async def restore(self, backup: Path, now: datetime) -> tuple[int, Path | None]:
        """Replace every game with a backup's. Returns how many it has, and where what they replaced was put."""
        target = self._database
        _verify(backup)
        with plainly(target), tempfile.TemporaryDirectory() as scratch:
            ready = Path(scratch, "restored.db")
            await _copy_file(backup, ready)
            async with aclosing(Database.at(ready)) as source:
                await migrate(source)
                games = await _expire_buttons(Campaigns(source))
                replaced = await self._set_aside(now)
                if target.file:
                    target.file.parent.mkdir(parents=True, exist_ok=True)
                    target.file.touch(0o600)
                    await _copy_file(ready, target.file)
                else:
                    await copy(source, target, replace=True)
        return games, replaced

    async def _set_aside(self, now: datetime) -> Path | None:
        file = self._database.file
        if file is None:
            await migrate(self._database, self.before_upgrade)
        elif not file.exists():
            return None
        elif not _is_whole(file):  # The usual reason to restore. It cannot be copied, so it is moved.
            self.folder.mkdir(parents=True, exist_ok=True)
            kept = self._path(f"damaged-{now:%Y-%m-%d-%H%M%S}")
            for suffix in ("", "-wal", "-shm"):
                if (part := Path(f"{file}{suffix}")).exists():
                    shutil.move(part, f"{kept}{suffix}")
            return kept
        return await self.by_hand(now, "before-restoring")


async def _copy_file(source: Path, target: Path) -> None:
    """Through SQLite, since a plain copy would miss what is still in the write-ahead log."""

    def run() -> None:
        with closing(sqlite3.connect(source)) as reading, closing(sqlite3.connect(target)) as writing:
            reading.backup(writing)

    with ThreadPoolExecutor(1) as thread:
        await asyncio.get_running_loop().run_in_executor(thread, run)


def _is_whole(file: Path) -> bool:
    try:
        with closing(sqlite3.connect(file)) as connection:
            connection.execute("SELECT 1 FROM alembic_version, campaigns LIMIT 1")
            return bool(connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
    except sqlite3.DatabaseError:
        return False


def _verify(backup: Path) -> None:
    if not backup.is_file():
        raise UnusableDatabase(f"There is no file at {backup}, so nothing was changed.")
    if not _is_whole(backup):
        raise UnusableDatabase(f"{backup} is damaged or is not a Seneschal backup, so nothing was changed.")


async def _expire_buttons(campaigns: Campaigns) -> int:
    """Buttons from the days that a restore takes back are still in Discord, so their serials must not come again."""
    listed = await campaigns.listed()
    for campaign in listed:
        if header := await campaigns.header(campaign.id):
            header.serial += _SERIALS_SKIPPED
            await campaigns.save_header(header)
    return len(listed)
