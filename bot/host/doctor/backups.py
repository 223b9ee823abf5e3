"""The backups, and room on the disk for them and the database."""

import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot.host.doctor.database import Stored, check_folder, nearest
from bot.host.doctor.report import Report, Topic, size, some_of
from bot.service.backups import Backups
from bot.settings import Settings
from bot.store import files
from bot.text.markup import count

STALE = timedelta(days=2)  # One is taken each day.
LEAST_FREE = 100_000_000  # Bytes.
_MOST_READ = 500_000_000  # Bytes of backups, once a sound one has been found.
_TAKE_ONE = (
    "Take one now with `seneschal backup`. A running bot takes one within a minute of its first game and then daily, "
    "and logs any failure."
)


async def check(report: Report, settings: Settings, stored: Stored, now: datetime, *, everything: bool) -> None:
    if stored.backups is None:
        report.topic("Backups").skipped("They and the disk are found from DATABASE_URL, so mend that first.")
        return
    async with report.on("Backups", patience=None) as topic:
        if settings.serves(0):
            _backups(topic, stored.backups, stored, now, everything)
        else:
            topic.skipped("The process with shard 0 takes them, so run the doctor there.")
    async with report.on("Disk") as topic:
        _disk(topic, stored.backups, stored, settings)


def _backups(topic: Topic, backups: Backups, stored: Stored, now: datetime, everything: bool) -> None:
    folder = backups.folder.absolute()
    check_folder(topic, folder, "BACKUP_DIR")
    if not (taken := backups.taken("auto", "saved")[::-1]):
        if stored.campaigns:
            topic.fault(f"There are games, and no backup of them in {folder}", _TAKE_ONE)
        elif stored.campaigns is None:
            topic.warning(f"There is none in {folder}")
        elif topic.is_clean:
            topic.ok(f"None is needed until there is a game. They will go in {folder}")
        return
    sound, damaged = _read(taken, everything)
    if damaged:
        (topic.fault if taken[0] in damaged else topic.warning)(
            f"Damaged or unreadable, in {folder}: {some_of([each.name for each in damaged])}.",
            "Check the disk and who owns these, delete any that is damaged, and run `seneschal backup`.",
        )
    if not sound:
        return
    written = datetime.fromtimestamp(sound[0].stat().st_mtime, UTC)
    if now - written > STALE and stored.campaigns != 0 and _has_changed(stored.file, written):
        topic.fault(f"The newest sound one is {count((now - written).days, 'day')} old: {sound[0]}", _TAKE_ONE)
    else:
        unread = len(taken) - len(sound) - len(damaged)
        also = f" ({unread} more unread; --all reads them)" if unread else ""
        topic.ok(f"{count(len(sound), 'sound backup')}{also}. The newest, of {written:%Y-%m-%d %H:%M} UTC: {sound[0]}")


def _read(newest_first: list[Path], everything: bool) -> tuple[list[Path], list[Path]]:
    """The sound and the damaged."""
    sound: list[Path] = []
    damaged: list[Path] = []
    read = 0
    for backup in newest_first:
        read += backup.stat().st_size
        if sound and read > _MOST_READ and not everything:
            break
        (sound if files.is_sound(files.read_only(backup)) else damaged).append(backup)
    return sound, damaged


def _has_changed(file: Path | None, since: datetime) -> bool:
    """A bot that has been stopped since its last backup has nothing to lose."""
    parts = [Path(f"{file}{suffix}") for suffix in ("", "-wal")]
    return file is None or any(part.exists() and part.stat().st_mtime > since.timestamp() for part in parts)


def _disk(topic: Topic, backups: Backups, stored: Stored, settings: Settings) -> None:
    folder, what = nearest(backups.folder.absolute()), "backups"
    if stored.file:
        if (home := nearest(stored.file.parent)).stat().st_dev == folder.stat().st_dev:
            what = "the database and its backups"
        else:
            _room(topic, home, "the database", 0, 0)
    # A backup is written whole before the oldest is pruned.
    to_come = max(0, settings.backups_kept - len(backups.taken("auto"))) + 1
    _room(topic, folder, what, stored.size, stored.size * to_come)
    if stored.file is None:
        topic.skipped("PostgreSQL's own disk cannot be seen from here.")


def _room(topic: Topic, folder: Path, what: str, now: int, in_time: int) -> None:
    free = shutil.disk_usage(folder).free
    mend = "Free some space, lower BACKUPS_KEPT, or set BACKUP_DIR to another disk." if now else "Free some space."
    if free < LEAST_FREE + now:
        topic.fault(f"Only {size(free)} is free at {folder}, and {size(LEAST_FREE + now)} is needed for {what}.", mend)
    elif free < LEAST_FREE + in_time:
        topic.warning(f"{size(free)} is free at {folder}, and the backups still to come take {size(in_time)}.", mend)
    else:
        topic.ok(f"{size(free)} is free for {what}.")
