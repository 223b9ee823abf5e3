"""What Discord would remember between starts: threads, messages and their files, but no private reply."""

import sqlite3
from contextlib import closing
from pathlib import Path

from pydantic import BaseModel, ValidationError
from simcord.backend.models import Channel, Message


class Talk(BaseModel):
    threads: list[Channel] = []
    messages: list[Message] = []
    unfinished: set[int] = set()  # Channels whose game is still being set up.


class TalkFile:
    def __init__(self, path: Path) -> None:
        self._connection = sqlite3.connect(path)

    def read(self) -> tuple[Talk, dict[str, bytes]]:
        """With each file, by its URL."""
        execute = self._connection.execute
        execute("CREATE TABLE IF NOT EXISTS talk (id INTEGER PRIMARY KEY, json TEXT NOT NULL)")
        execute("CREATE TABLE IF NOT EXISTS files (url TEXT PRIMARY KEY, data BLOB NOT NULL)")
        (document,) = execute("SELECT json FROM talk").fetchone() or ("{}",)
        return Talk.model_validate_json(document), dict(execute("SELECT url, data FROM files"))

    def write(self, talk: Talk, files: dict[str, bytes]) -> None:
        with self._connection as saving:
            kept = {url for (url,) in saving.execute("SELECT url FROM files")}
            saving.execute("REPLACE INTO talk VALUES (1, ?)", [talk.model_dump_json(exclude_defaults=True)])
            saving.executemany("DELETE FROM files WHERE url = ?", [(url,) for url in kept - files.keys()])
            saving.executemany("INSERT INTO files VALUES (?, ?)", [(url, files[url]) for url in files.keys() - kept])

    def close(self) -> None:
        self._connection.close()


def is_sound(path: Path) -> bool:
    with closing(TalkFile(path)) as file:
        try:
            file.read()
        except (sqlite3.DatabaseError, ValidationError):
            return False
    return True
