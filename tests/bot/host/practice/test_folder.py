"""A kept table that is damaged, newer or in use, and the command that opens it."""

import asyncio
import shutil
import signal
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import aiohttp
import pytest

from bot.host.practice.folder import Folder, Unusable
from bot.host.practice.running import run_table


@pytest.fixture
def folder(tmp_path, empty_database):
    with closing(Folder(tmp_path)) as folder:
        shutil.copy(empty_database, folder.games)
        assert folder.prepare(fresh=False) == ""
        yield folder


@pytest.mark.parametrize("wreck", [b"", b"Not a database. " * 100])
def test_a_damaged_game_is_set_aside_and_never_erased(folder, wreck):
    folder.games.write_bytes(wreck)
    assert "could not be read, so this is a new one" in folder.prepare(fresh=False)
    assert (folder.path / "set-aside-1/practice.db").read_bytes() == wreck and not folder.games.exists()


def test_damaged_messages_do_not_cost_the_game(folder):
    folder.talk.write_bytes(b"Not a database. " * 100)
    assert "The game is whole" in folder.prepare(fresh=False)
    assert folder.games.exists() and folder.prepare(fresh=False) == ""


def test_a_newer_game_is_left_alone_until_a_fresh_one_is_asked_for(folder):
    with closing(sqlite3.connect(folder.games)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = 'from_the_future'")
    saved = folder.games.read_bytes()
    with pytest.raises(Unusable, match=r"newer release.*--fresh"):
        folder.prepare(fresh=False)
    assert "set-aside-1" in folder.prepare(fresh=True)
    assert (folder.path / "set-aside-1/practice.db").read_bytes() == saved


async def test_a_folder_that_cannot_be_made_is_a_sentence(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit, match=r"cannot be kept in .* another --folder"):
        await run_table(tmp_path / "file", 0, browser=False, fresh=False)


async def hang_up_in_mid_request(address):
    """As a tab does that is closed while it sends."""
    url = urlsplit(address)
    reader, writer = await asyncio.open_connection(url.hostname, url.port)
    head = f"POST /api/pages HTTP/1.1\r\nHost: {url.netloc}\r\nX-Simcord-Capability: {url.fragment}\r\n"
    writer.write(f"{head}Content-Length: 2\r\nExpect: 100-continue\r\n\r\n".encode())
    assert b"Continue" in await reader.readline()
    writer.close()
    await writer.wait_closed()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
async def test_the_command_prints_its_address_sends_a_second_copy_there_and_stops_cleanly(stop, tmp_path, capsys):
    pipe = asyncio.subprocess.PIPE
    command = (sys.executable, "-m", "bot", "practice", "--no-browser", "--folder", tmp_path)
    process = await asyncio.create_subprocess_exec(*command, cwd=Path(__file__).parents[4], stdout=pipe, stderr=pipe)
    try:
        address = (await process.stdout.readline()).decode().split()[-1]
        async with aiohttp.ClientSession() as session, session.get(address) as page:
            assert page.status == 200
        await hang_up_in_mid_request(address)
        await run_table(tmp_path, 0, browser=False, fresh=False)
        assert f"already open at {address}" in capsys.readouterr().out
        with pytest.raises(SystemExit, match="already running"):
            await run_table(tmp_path, 0, browser=False, fresh=True)
    finally:
        process.send_signal(stop)
        _, errors = await asyncio.wait_for(process.communicate(), 60)
    assert (process.returncode, errors) == (0, b"")
    assert not (tmp_path / "set-aside-1").exists()
