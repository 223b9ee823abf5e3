"""SQLite files as files: copying one, checking it, and saving what can be read of a damaged one. All of it is slow."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path


def _opened(file: Path | str) -> closing[sqlite3.Connection]:
    """Text is a URI."""
    return closing(sqlite3.connect(file, uri=isinstance(file, str)))


def copy(source: Path | str, target: Path) -> None:
    """Through SQLite, since a plain copy would miss what is still in the write-ahead log."""
    with _opened(source) as reading, _opened(target) as writing:
        reading.backup(writing)


def read_only(file: Path) -> str:
    """A URI by which SQLite neither writes to the file nor leaves a write-ahead log beside it."""
    file = file.resolve()
    return f"{file.as_uri()}?{'mode=ro' if Path(f'{file}-wal').exists() else 'immutable=1'}"


def is_sound(file: Path | str) -> bool:
    try:
        with _opened(file) as connection:
            connection.execute("SELECT 1 FROM alembic_version, campaigns LIMIT 1")
            return bool(connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
    except sqlite3.DatabaseError:
        return False


def is_damage(error: sqlite3.Error) -> bool:
    return error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def salvage(source: Path | str, target: Path) -> dict[str, int]:
    """Copy each row that can still be read into a new file. Returns how many each table is known to have lost."""
    lost: dict[str, int] = {}
    with _opened(source) as reading, _opened(target) as writing, writing:
        reading.execute("PRAGMA writable_schema=ON")  # Otherwise SQLite reads nothing of a file that is cut short.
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
        _drop_orphans(writing)
    return lost


def _drop_orphans(connection: sqlite3.Connection) -> None:
    """Nothing could reach the other rows of a lost campaign, not even to erase them."""
    owned = """SELECT part.name FROM sqlite_master AS part, pragma_table_info(part.name) AS field
        WHERE field.name = 'campaign_id'"""
    connection.execute("PRAGMA secure_delete=ON")
    for (table,) in connection.execute(owned).fetchall():
        connection.execute(f'DELETE FROM "{table}" WHERE campaign_id NOT IN (SELECT id FROM campaigns)')


def _row_numbers(connection: sqlite3.Connection, table: str, indexes: list[str]) -> Iterator[int]:
    """A search stops at a damaged page, so each index is searched as well as the table."""
    for way in ("NOT INDEXED", *(f'INDEXED BY "{index}"' for index in indexes)):
        with suppress(sqlite3.DatabaseError):
            for (number,) in connection.execute(f'SELECT rowid FROM "{table}" {way}'):
                yield number
