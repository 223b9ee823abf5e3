"""The fixtures import what they need themselves, so that the engine's tests run without Discord."""

import asyncio
import gc
import shutil

import pytest

pytest.register_assert_rewrite("tests.support.table")

# These have a long test or a costly fixture. A worker that runs out takes from the end of another's list, so what
# comes first neither keeps the run waiting at its end nor is split between two workers.
FIRST = (
    "tests/bot/host/practice/",
    "tests/test_crowd.py",
    "tests/test_saved_format_1.py",
    "tests/cogs/test_secrecy.py",
    "tests/cogs/gm/test_show.py",
    "tests/bot/service/test_kills.py",
    "tests/bot/store/test_processes.py",
    "tests/bot/chronicle/test_chronicle.py",
    "tests/bot/chronicle/test_reader.py",
)


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.nodeid.startswith(FIRST))


def pytest_collection_finish():
    """All that has been imported lasts the whole run, so the collector need not walk it again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    from tests.support.serving import migrated

    return asyncio.run(migrated(tmp_path_factory.mktemp("empty") / "seneschal.db"))


@pytest.fixture(scope="session")
def begun(tmp_path_factory):
    from tests.support.serving import Begun, serving

    async def begin(folder):
        with pytest.MonkeyPatch.context() as monkeypatch:
            async with serving(folder, monkeypatch, f"sqlite:///{folder / 'seneschal.db'}") as table:
                await table.begin()
                return Begun(table)

    return asyncio.run(begin(tmp_path_factory.mktemp("begun")))


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'seneschal.db'}"


@pytest.fixture
async def server(tmp_path, monkeypatch, database_url, empty_database):
    """The real bot, with a database file of its own, on a server where no game is set up. See `tests.support.table`."""
    from tests.support.serving import serving

    if database_url.endswith(empty_database.name):  # The store's tests bring databases of their own.
        shutil.copy(empty_database, tmp_path)
    async with serving(tmp_path, monkeypatch, database_url) as table:
        yield table


@pytest.fixture
async def table(server, begun):
    """The same server with a game under way: Ann rules Aldmark and Bob rules Brennor."""
    if begun.suits(server):
        begun.copy_to(server)
    else:
        await server.begin()
    return server
