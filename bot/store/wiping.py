"""Clearing what has been erased out of a SQLite file's spare room and its write-ahead log."""

import sqlite3
from contextlib import closing
from enum import Enum, auto
from pathlib import Path

LARGEST_REBUILT = 100 * 2**20  # bytes. Every save waits while the file is rebuilt.
_PATIENCE = 2  # seconds, for which saves may also be kept waiting


class Wiped(Enum):
    WHOLLY = auto()
    TOO_LARGE = auto()
    BUSY = auto()


def wipe(file: Path) -> Wiped:
    """SQLite zeroes what is deleted, but not the copies that it leaves as it moves rows between pages. It is slow."""
    is_small = file.stat().st_size <= LARGEST_REBUILT
    with closing(sqlite3.connect(file, timeout=_PATIENCE, isolation_level=None)) as connection:
        try:
            if is_small:
                connection.execute("VACUUM")
            busy, *_ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            busy = True
    return Wiped.BUSY if busy else Wiped.WHOLLY if is_small else Wiped.TOO_LARGE
