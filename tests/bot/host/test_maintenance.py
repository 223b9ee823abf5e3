"""What the host's commands say and do when a file is not as it should be."""

import asyncio
import errno
import shutil
import sqlite3
from contextlib import aclosing, closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.host import maintenance
from bot.store.database import Database
from bot.store.schema import migrate
from tests.support.searching import damage


def seneschal(*arguments):
    return CliRunner().invoke(maintenance.app, arguments, catch_exceptions=False)


@pytest.fixture(autouse=True)
def live(begun, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_URL", "sqlite:///live.db")
    shutil.copy(begun.file, "kept.db")
    return Path(shutil.copy(begun.file, "live.db"))


@pytest.mark.parametrize("command", ["backup", "restore kept.db", "copy sqlite:///new.db", f"forget {10**17}"])
@pytest.mark.parametrize("closed_to", ["is_file", "open"], ids=["its folder", "the file"])
def test_a_database_that_is_closed_to_this_user_is_not_taken_for_damaged(live, monkeypatch, command, closed_to):
    allowed = getattr(Path, closed_to)

    def refused(path, *arguments, **options):  # No chmod stops root.
        if path == live:
            raise PermissionError(errno.EACCES, "Permission denied", str(path))
        return allowed(path, *arguments, **options)

    monkeypatch.setattr(Path, closed_to, refused)
    done = seneschal(*command.split())
    assert done.exit_code == 1 and "may not open live.db" in done.output and not Path("backups").exists()


def test_a_restore_writes_nothing_beside_the_backup():
    Path("kept.db-shm").symlink_to("no/such/folder")  # As in a read-only folder, SQLite cannot make this.
    assert "Restored 1 game" in seneschal("restore", "kept.db").output


def test_a_file_that_is_cut_short_is_called_damaged_and_salvaged(live):
    damage(live, "INSERT INTO assets SELECT id, 'last', zeroblob(200000) FROM campaigns")
    live.write_bytes(live.read_bytes()[:-5000])
    assert "is damaged" in seneschal("backup").output
    done = seneschal("restore", "--salvage", "live.db").output
    assert "Restored 1 game" in done and "lost uncounted" in done


def test_a_game_that_cannot_be_salvaged_leaves_no_rows_behind(live):
    damage(live, "INSERT INTO authors VALUES (5, 'motto', 7)")
    columns = "id, guild_id, revision, removed, header, game"
    damage(live, f"INSERT INTO campaigns ({columns}) VALUES (5, 5, 1, 0, '', '{'x' * 50_000}')")
    data = live.read_bytes()
    page = data.find(b"x" * 4092) // 4096 * 4096
    live.write_bytes(data[:page] + bytes(4096) + data[page + 4096 :])
    done = seneschal("restore", "--salvage", "live.db").output
    assert "Restored 1 game" in done and "a whole game" in done
    with closing(sqlite3.connect(live)) as connection:
        assert not connection.execute("SELECT * FROM authors").fetchall()


def test_a_salvage_that_finds_no_game_replaces_nothing(live):
    kept, before = Path("kept.db"), live.read_bytes()
    damage(kept, "UPDATE campaigns SET game = game || zeroblob(200000)")
    kept.write_bytes(kept.read_bytes()[:-50_000])
    assert "No game in kept.db" in seneschal("restore", "--salvage", "kept.db").output
    assert live.read_bytes() == before


def test_a_copy_never_upgrades_its_target_or_mixes_two_releases(monkeypatch):
    async def release_one():
        async with aclosing(Database.at(Path("old.db"))) as old:
            await migrate(old, to="0001")

    asyncio.run(release_one())
    before = Path("old.db").read_bytes()
    assert "another release's tables" in seneschal("copy", "sqlite:///old.db").output
    assert Path("old.db").read_bytes() == before
    monkeypatch.setenv("DATABASE_URL", "sqlite:///old.db")
    assert "another release's tables" in seneschal("copy", "sqlite:///live.db").output


def test_a_bad_target_is_not_blamed_on_the_setting():
    assert seneschal("copy", "new.db").output.startswith("TARGET must read like")
