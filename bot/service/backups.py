"""Taking backups. Each is a SQLite file, whichever kind of database it was taken from."""

import asyncio
import logging
import shutil
import sqlite3
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing
from datetime import datetime, timedelta
from pathlib import Path
from typing import TypeVar

from bot.settings import Settings, data_folder
from bot.store import files
from bot.store.campaigns import Campaigns
from bot.store.copying import copy
from bot.store.database import Database, UnusableDatabase

log = logging.getLogger(__name__)

RETRY = timedelta(hours=1)
_UNFINISHED = ".unfinished-"

T = TypeVar("T")


class Backups:
    def __init__(self, database: Database, settings: Settings) -> None:
        self.database = database
        self._kept = settings.backups_kept
        self._stem = database.file.stem if database.file else database.url.database
        self.folder = settings.backup_dir or (database.file.parent if database.file else data_folder()) / "backups"
        self._failed_at: datetime | None = None

    async def daily(self, now: datetime) -> str | None:
        """Take today's backup if there is none. A failure is logged, and tried again in an hour.

        Returns what to tell the host, at a day's first failure.
        """
        path = self.path(f"auto-{now:%Y-%m-%d}")
        if self.database.in_memory or path.exists() or (self._failed_at and now < self._failed_at + RETRY):
            return None
        try:
            # Backups go on when the last game is gone, since only new ones push out those that hold it.
            if self._automatic() or await Campaigns(self.database).any():
                await self._renew(path)
        except Exception as error:
            told, self._failed_at = self._failed_at and self._failed_at.date() == now.date(), now
            log.exception("Today's backup could not be written to %s", self.folder)
            why = error if isinstance(error, UnusableDatabase) else "The cause is in my log."
            return None if told else f"Today's backup has failed, and the earlier ones are kept. {why}"
        return None

    async def before_upgrade(self, revision: str) -> None:
        # One name for each revision, so that an upgrade which fails at every start crowds out no other backup.
        log.info("Backed up to %s before upgrading", await self._renew(self.path(f"auto-before-upgrading-{revision}")))

    async def by_hand(self, now: datetime, why: str = "saved") -> Path:
        """A backup that is never pruned."""
        return await self.write(self.path(f"{why}-{now:%Y-%m-%d-%H%M%S}"))

    def path(self, label: str) -> Path:
        return self.folder / f"{self._stem}-{label}.db"

    def _automatic(self) -> list[Path]:
        return self.taken("auto")

    def taken(self, *kinds: str) -> list[Path]:
        """Oldest first."""
        starts = tuple(f"{self._stem}-{kind}-" for kind in kinds)
        found = (path for path in self.folder.glob("*.db") if path.name.startswith(starts))
        return sorted(found, key=lambda path: (path.stat().st_mtime_ns, path.name))

    async def _renew(self, path: Path) -> Path:
        """Nothing is pruned until a sound backup has taken its place."""
        earlier = [each.stat().st_mtime_ns for each in self._automatic()]
        await self.write(path)
        for old in self._automatic()[: -self._kept]:
            old.unlink(missing_ok=True)
        # What a killed backup left. One that was begun since the last may still be at work.
        for unfinished in self.folder.glob(f"{_UNFINISHED}*"):
            if earlier and unfinished.stat().st_mtime_ns <= earlier[-1]:
                shutil.rmtree(unfinished, ignore_errors=True)
        return path

    async def write(self, path: Path) -> Path:
        """Copy the database while it is in use. The file appears under its name only once it is checked."""
        source = self.database
        if source.file and not source.file.exists():
            raise UnusableDatabase(f"There is no database at {source} to back up. Check DATABASE_URL.")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=path.parent, prefix=_UNFINISHED) as scratch:
                unfinished = Path(scratch, "backup.db")
                if source.file:
                    await in_a_thread(files.copy, source.file, unfinished)
                else:
                    async with aclosing(Database.at(unfinished)) as target:
                        await copy(source, target)
                if not await in_a_thread(files.is_sound, unfinished):
                    raise _damaged(source)
                unfinished.chmod(0o600)
                return unfinished.replace(path)
        except (OSError, sqlite3.Error) as error:
            if isinstance(error, sqlite3.Error) and files.is_damage(error):
                raise _damaged(source) from error
            raise UnusableDatabase(
                f"No backup could be written to {path} ({error}). See that its disk has room, and that this user may "
                f"write in its folder{' and in that of the database' if source.file else ''}. BACKUP_DIR sets where "
                "backups go."
            ) from error


def _damaged(database: Database) -> UnusableDatabase:
    return UnusableDatabase(
        f"The database at {database} is damaged, so no backup was made of it. Stop the bot, and keep all that can be "
        f"read with `seneschal restore --salvage {database}`, or restore the newest backup."
    )


async def in_a_thread(work: Callable[..., T], *paths: Path) -> T:
    with ThreadPoolExecutor(1) as thread:
        return await asyncio.get_running_loop().run_in_executor(thread, work, *paths)
