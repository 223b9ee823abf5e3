import errno
import os
import shutil
import socket
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from bot.host.doctor import backups, database
from tests.support.kept import FORMAT_1


def everything_in(folder):
    """The -shm file is only SQLite's index of the log, which each reader marks."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path: None if path.name.endswith("-shm") else path.read_bytes() for path in files}


@pytest.fixture
def examined(host, tmp_path):
    """Runs the doctor, and checks that it made and changed no file."""

    async def examined(**options):
        before = everything_in(tmp_path)
        printed = await host.doctor(**options)
        assert everything_in(tmp_path) == before
        return printed

    return examined


@pytest.fixture
def closed():
    """An address of the test's own, at which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"


def damage(file):
    with file.open("r+b") as opened:
        opened.seek(3 * 4096)
        opened.write(bytes(4096))


def age(file, days):
    os.utime(file, (time.time() - days * 86400,) * 2)


async def test_a_database_that_is_still_to_be_made_is_not_made(host, examined, monkeypatch, tmp_path):
    monkeypatch.setenv("DATABASE_URL", "sqlite:///var/lib/games.db")
    printed = await examined()
    assert str(tmp_path / "var/lib/games.db") in printed.found("warning", "Database")[0] and "sqlite:////" in printed
    assert not printed.found("FAULT") and not (tmp_path / "var").exists()


async def test_a_lost_database_is_pointed_to_its_backup(host, examined):
    backup = host.back_up()
    host.file.unlink()
    assert f"seneschal restore {backup}" in (await examined()).fault("Database")


async def test_a_damaged_database(host, examined):
    host.campaigns()
    damage(host.file)
    printed = await examined()
    assert "restore --salvage" in printed.fault("Database") and printed.found("ok", "Backups")


async def test_a_damaged_header_is_not_mended(host, examined):
    host.campaigns()
    host.sql("UPDATE campaigns SET header = '{'")
    assert "seats and settings of 1 campaign are damaged" in (await examined()).fault("Database")


async def test_a_newer_database_is_a_fault_and_an_older_is_not_upgraded(host, examined):
    host.sql("UPDATE alembic_version SET version_num = '9999'")
    assert "newer release" in (await examined()).fault("Database")
    host.file.unlink()
    FORMAT_1.write_database(host.file)
    printed = await examined()
    assert "will back it up and upgrade it" in printed.found("warning", "Database")[0] and not printed.found("FAULT")


async def test_it_reads_what_a_running_bot_has_only_in_its_log(host):
    with closing(sqlite3.connect(host.file)) as bot:
        bot.execute("SELECT * FROM campaigns")
        host.campaigns()
        assert "1 campaign" in (await host.doctor()).found("ok", "Database")[0]


async def test_the_log_that_a_killed_bot_left_is_read_and_left(host, examined, tmp_path, monkeypatch):
    (tmp_path / "killed").mkdir()
    with closing(sqlite3.connect(host.file)) as bot:
        bot.execute("SELECT * FROM campaigns")
        host.campaigns()
        for part in tmp_path.glob("seneschal.db*"):
            shutil.copy(part, tmp_path / "killed")
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{tmp_path / 'killed/seneschal.db'}")
    assert "1 campaign" in (await examined()).found("ok", "Database")[0]


@pytest.mark.parametrize("mode", ["NORMAL", "EXCLUSIVE"])
async def test_a_locked_database_is_not_called_damaged(host, monkeypatch, mode):
    monkeypatch.setattr(database, "LOCK_PATIENCE", 0.01)
    with closing(sqlite3.connect(host.file)) as browser:
        browser.executescript(f"PRAGMA locking_mode={mode}; BEGIN IMMEDIATE")
        assert "Another program has locked" in (await host.doctor()).fault("Database")


async def test_a_read_only_database(host, examined, monkeypatch):
    access = os.access
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK and access(path, mode))  # No chmod stops root.
    assert "is read-only" in (await examined()).fault("Database")


@pytest.mark.parametrize(
    ("url", "advice"),
    [
        ("nonsense", "must read like"),
        ("sqlite://", "in memory"),
        ("sqlite:///.", "is a folder"),
        ("sqlite:///seneschal.db/games.db", "Nothing can be written"),
        ("postgresql://seneschal:hunter2@{closed}/games", "See that PostgreSQL is running"),
        ("postgresql://seneschal@{closed}/games?password=hunter2", "See that PostgreSQL is running"),
        ("postgresql://seneschal:a@hunter2@{closed}/games", "%40"),
    ],
)
async def test_an_address_that_will_not_do(host, examined, monkeypatch, closed, url, advice):
    if "running" in advice:
        pytest.importorskip("asyncpg")
    monkeypatch.setenv("DATABASE_URL", url.format(closed=closed))
    printed = await examined()
    assert advice in printed.found("FAULT", "Database")[0] and "hunter2" not in printed
    assert printed.found("ok", "Commands")


async def test_postgres_without_its_driver(host, monkeypatch, closed):
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    monkeypatch.setenv("DATABASE_URL", f"postgresql://seneschal@{closed}/games")
    assert "`postgres` extra" in (await host.doctor()).fault("Database")


async def test_games_with_no_backup(host, examined):
    host.campaigns()
    shutil.rmtree(host.backups)
    assert "seneschal backup" in (await examined()).fault("Backups")


async def test_an_old_backup_is_stale_only_if_the_games_have_changed_since(host, examined):
    host.campaigns()
    age(host.back_up(), 9)
    assert "9 days old" in (await examined()).fault("Backups")
    age(host.file, 10)
    assert not (await examined()).found("FAULT")


async def test_a_damaged_backup_is_a_fault_while_it_is_the_newest(host, examined, monkeypatch):
    host.campaigns()
    age(first := host.back_up(), 1)
    damage(second := host.back_up("auto-2026-01-02"))
    printed = await examined()
    assert second.name in printed.fault("Backups") and first.name in printed.found("ok", "Backups")[0]
    age(second, 2)
    monkeypatch.setattr(backups, "_MOST_READ", 0)
    assert "1 more unread" in await examined()
    assert second.name in (await examined(everything=True)).found("warning", "Backups")[0]


async def test_a_backup_folder_that_cannot_be_made(host, examined, monkeypatch):
    monkeypatch.setenv("BACKUP_DIR", str(host.file / "backups"))
    assert "BACKUP_DIR" in (await examined()).fault("Backups")


async def test_a_full_disk_is_not_blamed_on_permissions(host, monkeypatch):
    monkeypatch.setattr(tempfile, "TemporaryFile", Mock(side_effect=OSError(errno.ENOSPC, "No space left on device")))
    faults = (await host.doctor()).found("FAULT")
    assert len(faults) == 2 and all("Free some space" in fault and "user" not in fault for fault in faults)


async def test_the_disk_must_hold_the_next_backup_and_should_hold_them_all(host, monkeypatch):
    async def with_room_for(copies):
        free = 100_000_000 + copies * host.file.stat().st_size
        monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free))
        return await host.doctor()

    assert (await with_room_for(0.9)).fault("Disk")
    assert (await with_room_for(14)).found("warning", "Disk")
    assert (await with_room_for(15)).found("ok", "Disk")
