"""A second process, of low priority, which does one job at a time. It starts when it is needed and ends when idle.

It is no `multiprocessing` process, since that would run the main module of whoever embeds the bot again.
"""

import copyreg
import io
import logging
import pickle
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Lock, Timer
from typing import TypeVar, cast

from bot.service.jobs import JobFailed
from engine.base.optional import required
from engine.base.refusal import Refusal
from engine.state.game import Game

T = TypeVar("T")

IDLE = 60  # seconds
_PROGRAM = "import os; os.name == 'posix' and os.nice(10); from bot.service.jobs import serve; serve()"
_LOW_PRIORITY = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)  # on Windows


class Stopping(Refusal):
    def __init__(self) -> None:
        super().__init__("The bot is stopping, so nothing was changed. Try again once it is back.")


class Worker:
    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self._alarm: Timer | None = None
        self.is_closed = False
        self._changing = Lock()

    def run(self, job: Callable[[], T], seconds: float) -> T:
        """Blocks, and is for one thread. The job and its result are pickled, and a Refusal comes back as one."""
        outcome, records = pickle.loads(self._exchange(_pickled(job), seconds))
        for record in records:
            logging.getLogger(record.name).handle(record)
        if isinstance(outcome, Refusal | JobFailed):
            raise outcome
        return cast("T", outcome)

    def _exchange(self, job: bytes, seconds: float) -> bytes:
        began = time.perf_counter()
        process = self._living_for(seconds, start=True)
        asking, answering = required(process.stdin), required(process.stdout)
        try:
            pickle.dump(job, asking)
            asking.flush()
            answer: bytes = pickle.load(answering)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            _end(process)
            if self.is_closed:
                raise Stopping from None
            if time.perf_counter() - began >= seconds:
                raise Refusal(f"That took over {seconds:g} seconds, so I gave up. Nothing was changed.") from None
            raise RuntimeError(f"The worker process ended with code {process.returncode}") from None
        self._living_for(IDLE)
        return answer

    def _living_for(self, seconds: float, *, start: bool = False) -> "subprocess.Popen[bytes]":
        with self._changing:
            if self.is_closed:
                raise Stopping
            self._silence_alarm()
            if self.process is None or (start and self.process.poll() is not None):
                self.process = _started()
            self._alarm = Timer(seconds, _end, [self.process])
            self._alarm.daemon = True
            self._alarm.start()
            return self.process

    def _silence_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm.join()

    def close(self) -> None:
        """The job in hand is refused, and so is any that follows."""
        with self._changing:
            self.is_closed = True
            self._silence_alarm()
            if self.process:
                _end(self.process)


def _started() -> "subprocess.Popen[bytes]":
    command, root, pipe = [sys.executable, "-c", _PROGRAM], Path(__file__).parents[2], subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=root, creationflags=_LOW_PRIORITY)


def _end(process: "subprocess.Popen[bytes]") -> None:
    process.kill()
    with suppress(OSError), process:  # Leaving it closes the pipes and waits.
        pass


def _pickled(job: Callable[[], object]) -> bytes:
    """A game goes as its document, which takes a fraction of the time."""
    pickler = pickle.Pickler(file := io.BytesIO())
    pickler.dispatch_table = copyreg.dispatch_table | {Game: lambda game: (_game, (game.to_json(),))}
    pickler.dump(job)
    return file.getvalue()


def _game(document: str) -> Game:
    return Game.from_json(document)
