"""Real bot processes: one that kills itself with SIGKILL at a chosen step, and one that serves until it is told."""

import asyncio
import itertools
import os
import signal
import threading
from datetime import UTC, datetime, timedelta

import aiohttp
from sqlalchemy import Engine, event

from bot.app import create_bot
from bot.host.serve import tune_interpreter
from bot.service import founding, scheduler
from bot.settings import Settings
from tests.support.standin import point_at


def live(address, file, now, fatal_step, delay):
    """A step is a statement, a commit, or either end of a request. A `delay` puts the death between two of them."""
    founding.draw_seed = lambda: 1
    steps = itertools.count(1)
    logged_in = False

    def step(*_):
        if logged_in and next(steps) == fatal_step:
            death = threading.Timer(delay, os.kill, (os.getpid(), signal.SIGKILL))
            death.start() if delay else death.run()

    async def step_on_the_wire(*_):
        step()

    event.listen(Engine, "after_cursor_execute", step)
    event.listen(Engine, "commit", step)
    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(step_on_the_wire)
    trace.on_request_end.append(step_on_the_wire)

    async def run():
        nonlocal logged_in
        async with create_bot(lambda: now, Settings(_env_file=None, database_url=f"sqlite:///{file}")) as bot:
            point_at(address, bot)
            bot.http.http_trace = trace
            await bot.login("token")
            logged_in = True
            await bot.connect()

    asyncio.run(run())


def serve(address, settings, days_ahead, sweep_seconds=0.05):
    """Runs on the real clock plus `days_ahead`, a value shared with the test, and sweeps often. SIGTERM stops it."""
    scheduler.EVERY = timedelta(seconds=sweep_seconds)

    async def run():
        async with create_bot(lambda: datetime.now(UTC) + timedelta(days_ahead.value), settings) as bot:
            point_at(address, bot)
            stop = asyncio.Event()
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
            await bot.login("token")
            tune_interpreter()
            connection = asyncio.create_task(bot.connect())
            await stop.wait()
        await connection

    asyncio.run(run())
