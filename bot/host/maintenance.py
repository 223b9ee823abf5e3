"""The host's commands for the database: `seneschal backup`, `restore`, `copy` and `forget`."""

import asyncio
import re
import sys
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.text.markup import count

if TYPE_CHECKING:
    from bot.service.backups import Backups
    from bot.store.database import Database

app = typer.Typer()


@app.command()
def backup(
    file: Annotated[Path | None, typer.Argument(help="Where to write it. [default: in BACKUP_DIR]")] = None,
) -> None:
    """Copy every game to one file. The bot may be running."""

    async def work(_: "Database", backups: "Backups") -> str:
        if file and file.exists():
            raise typer.BadParameter(f"{file} already exists. Name a new file.")
        return f"Backed up to {await (backups.write(file) if file else backups.by_hand(datetime.now(UTC)))}"

    _run(work)


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="The backup.")],
    salvage: Annotated[bool, typer.Option("--salvage", help="Take what can be read of a damaged file.")] = False,
) -> None:
    """Replace every game with those in a backup, keeping a copy of what it replaces. Stop the bot first."""

    async def work(database: "Database", backups: "Backups") -> str:
        from bot.service import restoring

        games, replaced, lost = await restoring.restore(backups, file, datetime.now(UTC), salvage=salvage)
        kept = f" What was there is kept in {replaced}" if replaced else ""
        without = "".join(f" Lost from {table}: {count(rows, 'row')}." for table, rows in sorted(lost.items()))
        if "campaigns" in lost:
            without += " Each row of campaigns is a whole game: another backup, or its GM's export, may still have it."
        if salvage:
            without += " Damage can hide rows that are then lost uncounted, so have each GM look over their game."
        paused = " Schedules are paused until each GM resumes theirs."
        return f"Restored {count(games, 'game')} to {database}.{paused}{without}{kept}"

    _run(work)


@app.command()
def copy(target: Annotated[str, typer.Argument(help="An empty database, as postgresql://user@host/name.")]) -> None:
    """Copy every game from DATABASE_URL into another database. Stop the bot first."""
    from bot.store import copying
    from bot.store.database import Database, UnusableDatabase

    async def work(database: Database, _: "Backups") -> str:
        try:
            other = Database(target)
        except UnusableDatabase as error:
            raise UnusableDatabase(str(error).replace("DATABASE_URL", "TARGET")) from None
        async with aclosing(other):
            games = await copying.copy(database, other)
        return f"Copied {count(games, 'game')} to {other}. Set DATABASE_URL to what you just typed, and start the bot."

    _run(work)


@app.command()
def forget(user_id: Annotated[str, typer.Argument(help="Their id in Discord, such as 123456789012345678.")]) -> None:
    """Erase what is stored about one person, in every campaign. The bot may be running."""
    found = re.fullmatch(r"(?:<@!?)?([1-9][0-9]{16,18})>?", user_id.strip())
    if not found or int(found[1]) >= 2**63:
        raise typer.BadParameter(
            f"{user_id!r} is not a user id, which is a number of 17 to 19 digits. In Discord, turn on Developer Mode "
            "in the settings, then open the person's menu and choose Copy User ID."
        )
    from bot.host.forget import forget

    _run(lambda database, backups: forget(database, backups, int(found[1])))


def _run(work: Callable[["Database", "Backups"], Awaitable[str]]) -> None:
    # Imported here, so that the other commands start without the database libraries.
    from bot.service.backups import Backups
    from bot.settings import BadSettings, read_settings
    from bot.store.database import Database, UnusableDatabase

    async def run() -> str:
        settings = read_settings()
        async with aclosing(Database(settings.database_url)) as database:
            if database.file and database.file.is_file():
                database.file.open("rb").close()  # SQLite would not say why it cannot, and it would pass for damaged.
            return await work(database, Backups(database, settings))

    try:
        typer.echo(asyncio.run(run()))
    except (BadSettings, UnusableDatabase) as error:
        sys.exit(str(error))
    except PermissionError as error:
        sys.exit(
            f"This user may not open {error.filename}, so nothing was changed. Run the command as the bot's user, and "
            "see that they may use that file and its folder."
        )
