"""Opening the practice table, and closing it."""

import contextlib
import logging
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator
from pathlib import Path

import simcord

from bot.app import create_bot
from bot.host.practice.folder import AlreadyOpen, Folder, Unusable, cannot_keep
from bot.host.practice.page import Page
from bot.host.practice.server import pretend_server
from bot.host.practice.table import Table
from bot.settings import Settings
from bot.store.database import UnusableDatabase


@contextlib.asynccontextmanager
async def open_table(path: Path, port: int = 0, *, fresh: bool = False) -> AsyncIterator[Page]:
    """The table that is kept in this folder. No setting is read, so it cannot touch a live game or its backups."""
    with contextlib.closing(Folder(path)) as folder:
        notice = folder.prepare(fresh=fresh)
        bot = create_bot(settings=Settings.model_construct(database_url=folder.database_url, backups_kept=2))
        async with pretend_server(bot, folder.talk) as server:
            table = Table(bot, server, notice)
            await table.lay()
            page = Page(table, port)
            async with page:
                folder.address.write_text(page.url)
                yield page


async def run_table(path: Path, port: int, *, browser: bool, fresh: bool) -> None:
    for name in ("aiohttp.server", "asyncio"):
        logging.getLogger(name).addFilter(_is_no_closed_tab)
    try:
        async with open_table(path, port, fresh=fresh) as page:
            print(f"The practice table is at {page.url}")
            print(page.table.notice or f"Its game is kept in {path}.", "Ctrl-C closes it.", flush=True)
            if browser:  # In a thread, as some browsers return only when they are closed.
                threading.Thread(target=webbrowser.open, args=[page.url], daemon=True).start()
            await page.wait_closed()
    except AlreadyOpen as other:
        if fresh or not other.address:
            sys.exit("The practice table is already running. Close it with Ctrl-C, or name another --folder.")
        print(f"The practice table is already open at {other.address}")
        if browser:
            webbrowser.open(other.address)
    except Unusable as error:
        sys.exit(str(error))
    except UnusableDatabase as error:
        sys.exit(str(cannot_keep(path, error.__cause__ or error)))
    except simcord.SetupError as error:
        sys.exit(f"The practice table could not open ({error}): try another --port.")


def _is_no_closed_tab(record: logging.LogRecord) -> bool:
    """A tab that closes cuts its request short, and breaks the pipe to the process that simcord reads pictures in."""
    return not (record.exc_info and isinstance(record.exc_info[1], ConnectionError))
