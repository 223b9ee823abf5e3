"""Clearing what has been erased out of a SQLite file's spare room and its write-ahead log."""

import sqlite3
from contextlib import closing
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

_PATIENCE = 2  # seconds, for a save that is under way


class Pause(NamedTuple):
    """Every save waits while the file is rebuilt, and then while its readers finish."""

    largest_rebuilt: int  # bytes
    for_readers: int  # milliseconds


BRIEF = Pause(10 * 2**20, 50)  # What any user may cause, again and again.
LONG = Pause(100 * 2**20, 2000)  # What the host may.


class Wiped(Enum):
    WHOLLY = auto()
    TOO_LARGE = auto()
    BUSY = auto()


def wipe(file: Path, pause: Pause) -> Wiped:
    """SQLite zeroes what is deleted, but not the copies that it leaves as it moves rows between pages. It is slow."""
    is_small = file.stat().st_size <= pause.largest_rebuilt
    with closing(sqlite3.connect(file, timeout=_PATIENCE, isolation_level=None)) as connection:
        try:
            if is_small:
                connection.execute("VACUUM")
            connection.execute(f"PRAGMA busy_timeout={pause.for_readers}")
            busy, *_ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            busy = True
    return Wiped.BUSY if busy else Wiped.WHOLLY if is_small else Wiped.TOO_LARGE
