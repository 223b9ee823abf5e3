"""The folder in which a practice table is kept, which one process has at a time."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from sqlalchemy import URL

from bot.host.practice import talk
from bot.store import files
from bot.store.schema import revisions


class Unusable(Exception):
    """Carries one plain sentence: what is wrong with the folder, and what to do."""


def cannot_keep(path: Path, cause: BaseException) -> Unusable:
    return Unusable(f"The practice game cannot be kept in {path} ({cause}): mend that, or name another --folder.")


class AlreadyOpen(Exception):
    def __init__(self, address: str) -> None:
        self.address = address  # Empty while the other process is starting.


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.games, self.talk, self.address = path / "practice.db", path / "practice-talk.db", path / "practice-address"
        with self._plainly():
            path.mkdir(0o700, parents=True, exist_ok=True)
            self._lock = self._take_lock()
            self.address.unlink(missing_ok=True)
            self.address.touch(0o600)  # Whoever has the address can play.

    @property
    def database_url(self) -> str:
        return URL.create("sqlite", database=str(self.games)).render_as_string()

    def prepare(self, *, fresh: bool) -> str:
        """Move aside what cannot be played on, or all of it. Returns what to tell the player, if anything."""
        with self._plainly():
            if fresh and self.games.exists():
                return f"This is a new game. The last one is now in {self._set_aside(self.games, self.talk)}."
            if self._is_newer():
                raise Unusable(
                    f"The practice game in {self.path} was saved by a newer release of Seneschal, so it has been left "
                    "untouched: upgrade Seneschal, or start a new game with `practice --fresh`."
                )
            if self.games.exists() and not files.is_sound(self.games):
                where = self._set_aside(self.games, self.talk)
                return f"The last game could not be read, so this is a new one. Its files are now in {where}."
            if not self.games.exists() and self.talk.exists():
                return f"The last game is gone, so this is a new one. Its messages are in {self._set_aside(self.talk)}."
            if not talk.is_sound(self.talk):
                where = self._set_aside(self.talk)
                return f"The game is whole, but its messages and threads could not be read. They are now in {where}."
        return ""

    def close(self) -> None:
        self.address.unlink(missing_ok=True)
        self._lock.close()

    def _take_lock(self) -> sqlite3.Connection:
        """SQLite's lock works on every system, and dies with the process that holds it."""
        lock = sqlite3.connect(self.path / "practice-lock", timeout=0)
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            lock.close()
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise AlreadyOpen(self.address.read_text() if self.address.exists() else "") from None
        return lock

    def _is_newer(self) -> bool:
        if not self.games.exists():
            return False
        try:
            with closing(sqlite3.connect(self.games)) as connection:
                found = connection.execute("SELECT version_num FROM alembic_version").fetchall()
        except sqlite3.DatabaseError:
            return False
        return any(revision not in revisions() for (revision,) in found)

    def _set_aside(self, *databases: Path) -> Path:
        folder = next(folder for n in count(1) if not (folder := self.path / f"set-aside-{n}").exists())
        folder.mkdir()
        for database in databases:
            for file in list(self.path.glob(f"{database.name}*")):  # With SQLite's log, if it left one.
                file.rename(folder / file.name)
        return folder

    @contextmanager
    def _plainly(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            raise cannot_keep(self.path, error) from None
