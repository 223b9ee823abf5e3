"""Putting a backup in the place of the database."""

import shutil
import sqlite3
import tempfile
from contextlib import aclosing, suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bot.model.change import OutgoingPost
from bot.service import deadlines, rooms
from bot.service.backups import Backups, in_a_thread
from bot.store import files
from bot.store.campaigns import Campaigns
from bot.store.copying import copy
from bot.store.database import Database, UnusableDatabase
from bot.store.schema import migrate, plainly
from bot.text.card import Card
from bot.text.markup import code, lines

_SERIALS_SKIPPED = 100_000


class Restored(NamedTuple):
    games: int
    replaced: Path | None  # where what was there has been put
    lost: dict[str, int]  # by table, the rows that could not be salvaged


async def restore(backups: Backups, backup: Path, now: datetime, *, salvage: bool = False) -> Restored:
    """Replace every game with a backup's. Each is paused, and its table is told."""
    target = backups.database
    if not backup.is_file():
        raise UnusableDatabase(f"There is no file at {backup}, so nothing was changed.")
    with plainly(target), tempfile.TemporaryDirectory() as scratch:
        ready = Path(scratch, "restored.db")
        lost = await in_a_thread(partial(_readied, salvage=salvage), backup, ready)
        async with aclosing(Database.at(ready)) as source:
            await migrate(source)
            games = await _hold_and_tell(Campaigns(source), now)
            if salvage and not games:
                raise UnusableDatabase(f"No game in {backup} can be read, so nothing was changed. Try another backup.")
            replaced = await _set_aside(backups, now)
            if target.file:
                target.file.parent.mkdir(parents=True, exist_ok=True)
                target.file.touch(0o600)
                await in_a_thread(files.copy, ready, target.file)
            else:
                await copy(source, target, replace=True)
    return Restored(games, replaced, lost)


async def _set_aside(backups: Backups, now: datetime) -> Path | None:
    file = backups.database.file
    if file is None:
        await migrate(backups.database, backups.before_upgrade)
    elif not file.exists():
        return None
    elif not files.is_sound(file):  # The usual reason to restore. It cannot be copied, so it is moved.
        backups.folder.mkdir(parents=True, exist_ok=True)
        kept = backups.path(f"damaged-{now:%Y-%m-%d-%H%M%S}")
        for suffix in ("", "-wal", "-shm"):
            if (part := Path(f"{file}{suffix}")).exists():
                shutil.move(part, f"{kept}{suffix}")
        return kept
    return await backups.by_hand(now, "before-restoring")


def _readied(backup: Path, ready: Path, *, salvage: bool) -> dict[str, int]:
    """Put a sound copy at `ready`, and return how many rows it lacks."""
    source = files.read_only(backup)  # Its folder may be one that cannot be written to.
    if files.is_sound(source):
        files.copy(source, ready)
        return {}
    with suppress(sqlite3.DatabaseError):
        lost = files.salvage(source, ready) if salvage else {}
        if files.is_sound(ready):
            return lost
    hint = "Try another backup." if salvage else "With --salvage, what can be read of it is restored."
    raise UnusableDatabase(f"{backup} is damaged or is not a Seneschal backup, so nothing was changed. {hint}")


async def _hold_and_tell(campaigns: Campaigns, now: datetime) -> int:
    listed = [campaign async for campaign in campaigns.listed()]
    for campaign in listed:
        if header := await campaigns.header(campaign.id):
            # Buttons from the days that a restore takes back are still in Discord, so their serials must not recur.
            header.serial += _SERIALS_SKIPPED
            deadlines.hold(header, now)
            had_rooms = bool(header.rooms)
            rooms.distrust_all(header)
            text = lines(
                "The bot's host has restored this game from a backup. Whatever was done after that was taken is gone, "
                f"though its posts remain. See {code('/status')} for the date, and look over {code('/orders')}.",
                f"Anyone who has used {code('/forget')} since then must use it again.",
                f"Seats may differ, so each council room waits to be confirmed in {code('/realm channel')}."
                if had_rooms
                else None,
                deadlines.next_tick(header) if header.schedule else None,
            )
            card = Card("The game has been restored", text, tone="warning")
            told = OutgoingPost.notice(header, card, [header.founder, *header.seats])
            await campaigns.save_header(header, [] if header.removed_at else [told])
    return len(listed)
