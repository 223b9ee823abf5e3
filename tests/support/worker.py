"""The worker takes a second to start, so tests do its jobs in their own process. They are pickled all the same."""

from bot.service.jobs import answer
from bot.service.worker import Worker


def do_without_the_process(monkeypatch):
    monkeypatch.setattr(Worker, "_exchange", lambda _, job, seconds: answer(job))
