import gc
import itertools
import logging
import os

import pytest

pytest.register_assert_rewrite("tests.support.table")


def pytest_collection_finish():
    """All that has been imported lasts the whole run, so the collector need not walk it again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'seneschal.db'}"


@pytest.fixture
async def server(tmp_path, monkeypatch, database_url):
    """The real bot, with a database file of its own, on a server where no game is set up. See `tests.support.table`."""
    # Imported here so that the engine's tests run without Discord.
    import simcord

    from bot.app import create_bot
    from tests.support.table import Clock, Errors, Table

    monkeypatch.chdir(tmp_path)  # away from any .env
    monkeypatch.setenv("DATABASE_URL", database_url)
    monkeypatch.setenv("BACKUP_DIR", str(tmp_path / "backups"))
    # The same worlds on every run. Another TEST_SEED shakes out the tests that lean on luck.
    monkeypatch.setattr("bot.service.founding.draw_seed", itertools.count(int(os.environ.get("TEST_SEED", 1))).__next__)
    clock, errors = Clock(), Errors()
    logging.getLogger().addHandler(errors)
    # Not `simcord.run`, which must be left from the task that entered it.
    env = simcord.Env(create_bot(clock=clock), settle_timeout=60)
    await env.start()
    try:
        table = Table(env, clock, errors)
        await env.settle()
        yield table
    finally:
        logging.getLogger().removeHandler(errors)
        await env.bot.close()
        await env.shutdown()
    env.raise_errors()
    errors.check()


@pytest.fixture
async def table(server):
    """The same server with a game under way: Ann rules Aldmark and Bob rules Brennor."""
    await server.begin()
    return server
