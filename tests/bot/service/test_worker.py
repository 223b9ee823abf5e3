"""The real process. Elsewhere the tests do its jobs in their own."""

import asyncio
import logging
import os
import threading
import time
from contextlib import closing
from functools import partial

import pytest

from bot.service import worker
from bot.service.worker import JobFailed, Worker
from engine.base.calendar import Date
from engine.base.refusal import Refusal

LONG = 300  # seconds
EXCHANGE = Worker._exchange


@pytest.fixture
def bare(monkeypatch):
    """A worker that has not read the game's code, which is nearly all of its start."""
    stub = "import sys, types; sys.modules['engine.state.game'] = types.SimpleNamespace(Game=None); "
    monkeypatch.setattr(worker, "_PROGRAM", stub + worker._PROGRAM)
    before = set(threading.enumerate())
    with closing(Worker()) as one:
        yield one
    assert set(threading.enumerate()) <= before


def test_one_process_does_job_after_job_whatever_each_comes_to(bare, caplog):
    assert bare.process is None
    pid = bare.run(os.getpid, LONG)
    assert pid != os.getpid()
    with pytest.raises(Refusal, match="A game date is"):
        bare.run(partial(Date.parse, "soon"), LONG)
    with pytest.raises(JobFailed, match="ZeroDivisionError"):
        bare.run(partial(divmod, 1, 0), LONG)
    with pytest.raises(JobFailed, match="cannot pickle"):
        bare.run(partial(memoryview, b""), LONG)
    bare.run(partial(print, "This must not spoil the answer"), LONG)
    bare.run(partial(logging.getLogger("bot.far").warning, "Heard in %s", "the bot"), LONG)
    assert caplog.record_tuples == [("bot.far", logging.WARNING, "Heard in the bot")]
    assert bare.run(os.getpid, LONG) == pid
    if os.name == "posix":
        assert bare.run(partial(os.nice, 0), LONG) == min(os.nice(0) + 10, 19)


def test_another_is_started_after_it_dies_overruns_or_idles(bare, monkeypatch):
    with pytest.raises(RuntimeError, match="ended with code 3"):
        bare.run(partial(os._exit, 3), LONG)
    with pytest.raises(Refusal, match=r"took over 0\.01 seconds"):
        bare.run(partial(time.sleep, LONG), 0.01)
    monkeypatch.setattr(worker, "IDLE", 0)
    pid = bare.run(os.getpid, LONG)
    bare.process.wait(LONG)
    assert bare.run(os.getpid, LONG) != pid


def test_it_ends_when_the_bot_is_gone(bare):
    bare.run(os.getpid, LONG)
    bare.process.stdin.close()
    assert bare.process.wait(LONG) == 0


async def test_it_binds_a_book_and_closing_the_bot_ends_it_with_the_job_in_hand(table, monkeypatch):
    monkeypatch.setattr(Worker, "_exchange", EXCHANGE)
    luxuries = table.bot.games.luxuries
    await table.tick()
    assert luxuries.worker.process is None
    (book,) = (await table.ann("chronicle", book=True)).result.response.attachments
    assert b"Aldmark" in await book.read()

    jobs = [asyncio.create_task(luxuries.apart(1, partial(time.sleep, LONG))) for _ in range(2)]
    await asyncio.sleep(0)
    await table.bot.close()
    assert luxuries.worker.process.poll() is not None
    for job in jobs:
        with pytest.raises(Refusal, match="The bot is stopping"):
            await job
