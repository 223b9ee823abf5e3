"""`seneschal forget`: erasing one person at the host's word, and saying what is left for the host to do."""

import asyncio
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime

from bot.service import forgetting
from bot.service.backups import Backups
from bot.service.games import Games
from bot.store import wiping
from bot.store.database import Database, UnusableDatabase
from bot.store.schema import migrate, plainly
from bot.text.markup import count, lines, plain


async def forget(database: Database, backups: Backups, user: int) -> str:
    """Returns the report, or fails with it if a campaign could not be changed. The bot's next sweep sends the posts."""
    if database.file and not database.file.exists():
        raise UnusableDatabase(f"There is no database at {database}, so nothing was erased. Check DATABASE_URL.")
    await migrate(database, _not_yet_upgraded)
    with plainly(database), closing(Games(database, lambda: datetime.now(UTC), lambda *_: None)) as games:
        traces = await forgetting.traces_of(games, user)
        damaged = await forgetting.forget(games, traces)
        doors = (await games.store.people.sightings(user)).doors
        wiped = await asyncio.to_thread(wiping.wipe, database.file, wiping.LONG) if database.file else None
    erased = traces.apart_from(damaged)
    report = lines(
        f"Erased from {database}:" if erased else None if traces else f"Nothing is stored about {user} in {database}.",
        *(f"- {plain(line)}" for line in erased.lines()),
        *(
            f"NOT ERASED: the campaign in channel {header.channel} of server {header.guild_id}, whose game is damaged. "
            "Run this again once its GM has used /undo, /game import or /game delete."
            for header in damaged
        ),
        "Left to do:",
        *(f"- {task}" for task in _left_to_do(backups, doors, wiped)),
    )
    if damaged:
        raise UnusableDatabase(report)
    return report


async def _not_yet_upgraded(revision: str) -> None:
    raise UnusableDatabase("The database is from an earlier release, so nothing was erased. Start the bot once first.")


def _left_to_do(backups: Backups, doors: int, wiped: wiping.Wiped | None) -> Iterator[str]:
    if doors:
        yield (
            f"The bot needs the id until it has taken them out of {count(doors, 'private thread')}, which takes it a "
            "minute while it runs. Then run this again."
        )
    if wiped is wiping.Wiped.BUSY:
        yield "The file was too busy for its write-ahead log to be cleared. Run this again."
    elif wiped is wiping.Wiped.TOO_LARGE:
        yield (
            "The file is too large to rebuild while in use. To clear stray bytes, stop the bot and run "
            f"`sqlite3 {backups.database} VACUUM`."
        )
    elif wiped is None:
        yield "PostgreSQL keeps old rows on disk until it vacuums, and in any archive of its log."
    yield (
        f"Backups from before now still hold them. The automatic ones in {backups.folder} go as they are renewed. To "
        "be rid of them all now, run `seneschal backup` and delete the others, with any copies."
    )
    yield "`seneschal restore` of such a backup brings them back. If you restore one, run this again."
    yield "The bot edits its news of the last 12 ticks. Other messages in Discord are for a moderator to delete."
