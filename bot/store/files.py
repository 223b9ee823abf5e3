"""SQLite files as files: copying one, checking it, and saving what can be read of a damaged one. All of it is slow."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path


def copy(source: Path, target: Path) -> None:
    """Through SQLite, since a plain copy would miss what is still in the write-ahead log."""
    with closing(sqlite3.connect(source)) as reading, closing(sqlite3.connect(target)) as writing:
        reading.backup(writing)


def read_only(file: Path) -> str:
    """A URI by which SQLite neither writes to the file nor leaves a write-ahead log beside it."""
    file = file.resolve()
    return f"{file.as_uri()}?{'mode=ro' if Path(f'{file}-wal').exists() else 'immutable=1'}"


def is_sound(file: Path | str) -> bool:
    """It takes a path or a URI."""
    try:
        with closing(sqlite3.connect(file, uri=isinstance(file, str))) as connection:
            connection.execute("SELECT 1 FROM alembic_version, campaigns LIMIT 1")
            return bool(connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
    except sqlite3.DatabaseError:
        return False


def salvage(source: Path, target: Path) -> dict[str, int]:
    """Copy each row that can still be read into a new file. Returns how many each table is known to have lost."""
    lost: dict[str, int] = {}
    with closing(sqlite3.connect(source)) as reading, closing(sqlite3.connect(target)) as writing, writing:
        reading.text_factory = lambda text: text.decode(errors="replace")
        parts = reading.execute("SELECT type, name, tbl_name, sql FROM sqlite_master WHERE sql NOT NULL").fetchall()
        parts = [part for part in parts if not part[1].startswith("sqlite_")]
        for *_, statement in sorted(parts, reverse=True):  # Tables, then indexes.
            writing.execute(statement)
        for table in {table for _, _, table, _ in parts}:
            indexes = [name for kind, name, of, _ in parts if (kind, of) == ("index", table)]
            for number in sorted(set(_row_numbers(reading, table, indexes))):
                try:
                    (row,) = reading.execute(f'SELECT * FROM "{table}" WHERE rowid = ?', [number])
                    writing.execute(f'INSERT INTO "{table}" VALUES ({",".join("?" * len(row))})', row)
                except (sqlite3.DatabaseError, ValueError):
                    lost[table] = lost.get(table, 0) + 1
    return lost


def _row_numbers(connection: sqlite3.Connection, table: str, indexes: list[str]) -> Iterator[int]:
    """A search stops at a damaged page, so each index is searched as well as the table."""
    for way in ("NOT INDEXED", *(f'INDEXED BY "{index}"' for index in indexes)):
        with suppress(sqlite3.DatabaseError):
            for (number,) in connection.execute(f'SELECT rowid FROM "{table}" {way}'):
                yield number
