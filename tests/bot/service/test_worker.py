"""The real process. Elsewhere the tests do its jobs in their own."""

import asyncio
import logging
import os
import threading
import time
from contextlib import closing
from functools import partial

import pytest

from bot.files import exporting, parts
from bot.model.stored import StoredCampaign, StoredTurn
from bot.service import worker
from bot.service.jobs import JobFailed
from bot.service.worker import Worker
from engine.base.refusal import Refusal

LONG = 300  # seconds
EXCHANGE = Worker._exchange


@pytest.fixture
def real():
    before = set(threading.enumerate())
    with closing(Worker()) as one:
        yield one
    assert set(threading.enumerate()) <= before


def test_one_process_does_job_after_job_whatever_each_comes_to(real, caplog):
    assert real.process is None
    pid = real.run(os.getpid, LONG)
    assert pid != os.getpid()
    with pytest.raises(Refusal, match="That part is damaged"):
        real.run(partial(parts.parts_in, bytes(parts.Part("0" * 16, 2, 1, b""))), LONG)
    with pytest.raises(JobFailed, match="ZeroDivisionError"):
        real.run(partial(divmod, 1, 0), LONG)
    with pytest.raises(JobFailed, match="cannot pickle"):
        real.run(partial(memoryview, b""), LONG)
    real.run(partial(print, "This must not spoil the answer"), LONG)
    real.run(partial(logging.getLogger("bot.far").warning, "Heard in %s", "the bot"), LONG)
    assert caplog.record_tuples == [("bot.far", logging.WARNING, "Heard in the bot")]
    assert real.run(os.getpid, LONG) == pid
    if os.name == "posix":
        assert real.run(partial(os.nice, 0), LONG) == min(os.nice(0) + 10, 19)


def test_another_is_started_after_it_dies_overruns_or_idles(real, monkeypatch):
    with pytest.raises(RuntimeError, match="ended with code 3"):
        real.run(partial(os._exit, 3), LONG)
    with pytest.raises(Refusal, match=r"took over 0\.01 seconds"):
        real.run(partial(time.sleep, LONG), 0.01)
    monkeypatch.setattr(worker, "IDLE", 0)
    pid = real.run(os.getpid, LONG)
    real.process.wait(LONG)
    assert real.run(os.getpid, LONG) != pid


def test_an_export_is_written_without_the_games_code(real):
    stored = StoredCampaign('{"version": 2, "date": "1541-03-1"}', [StoredTurn(None, [], [])], [])
    assert list(real.run(partial(exporting.write, stored), LONG).files) == ["seneschal-1541-03-1.json"]
    assert not real.run(partial(eval, "{'pydantic', 'engine.state'} & set(__import__('sys').modules)"), LONG)


def test_it_ends_when_the_bot_is_gone(real):
    real.run(os.getpid, LONG)
    real.process.stdin.close()
    assert real.process.wait(LONG) == 0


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
