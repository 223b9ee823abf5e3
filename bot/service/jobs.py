"""The worker's own program. It imports little, so that a job pays only for the code that it needs."""

import gc
import logging
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from logging.handlers import QueueHandler
from queue import SimpleQueue

from engine.base.refusal import Refusal


class JobFailed(Exception):
    """Carries the traceback of what a job raised."""


def answer(job: bytes, records: Callable[[], list[logging.LogRecord]] = list) -> bytes:
    """What came of a job, and what it logged."""
    try:
        return pickle.dumps((pickle.loads(job)(), records()))
    except Refusal as refusal:
        return pickle.dumps((Refusal(*refusal.args), records()))  # A subclass may not unpickle.
    except Exception:
        return pickle.dumps((JobFailed(traceback.format_exc()), records()))


def serve() -> None:
    """This ends when the bot does, however that ends, since its input is then closed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot.
    gc.set_threshold(50_000)  # A job makes many objects and keeps most of them to its end.
    answering, sys.stdout = sys.stdout.buffer, sys.stderr
    logged: SimpleQueue[logging.LogRecord] = SimpleQueue()
    logging.getLogger().addHandler(QueueHandler(logged))
    with suppress(EOFError, BrokenPipeError):
        while job := pickle.load(sys.stdin.buffer):
            pickle.dump(answer(job, lambda: [logged.get() for _ in range(logged.qsize())]), answering)
            answering.flush()
