import asyncio

import pytest

from bot.service import rota
from bot.service.rota import Rota
from engine.base.refusal import Refusal


class Jobs:
    """Each is named for its server, as A1 is for A, and lasts until `go_on` is set."""

    def __init__(self):
        self.rota, self.done, self.go_on, self.tasks = Rota(), [], asyncio.Event(), {}

    async def ask(self, *names):
        self.tasks |= {name: asyncio.create_task(self._do(name)) for name in names}
        await asyncio.sleep(0)

    async def _do(self, name):
        async with self.rota.turn(name[0]):
            await self.go_on.wait()
            self.done.append(name)

    async def finish(self):
        self.go_on.set()
        await asyncio.wait(self.tasks.values())
        return " ".join(self.done)


async def test_servers_take_turns_however_much_one_has_asked_for():
    jobs = Jobs()
    await jobs.ask("A1", "A2", "A3", "A4", "B1", "B2", "C1")
    assert await jobs.finish() == "A1 B1 C1 A2 B2 A3 A4"


async def test_only_so_many_wait_in_a_server_and_in_all(monkeypatch):
    monkeypatch.setattr(rota, "MOST_IN_A_SERVER", 2)
    monkeypatch.setattr(rota, "MOST_IN_ALL", 3)
    jobs = Jobs()
    await jobs.ask("A1", "A2", "A3", "A4", "B1", "C1")
    with pytest.raises(Refusal, match="This server has 2 books"):
        jobs.tasks["A4"].result()
    with pytest.raises(Refusal, match="Try again in a few minutes"):
        jobs.tasks["C1"].result()
    assert await jobs.finish() == "A1 B1 A2 A3"


async def test_one_that_has_waited_too_long_is_refused_and_leaves_no_gap(monkeypatch):
    jobs = Jobs()
    await jobs.ask("A1", "C1")
    monkeypatch.setattr(rota, "LONGEST_WAIT", 0)
    await jobs.ask("B1")
    with pytest.raises(Refusal, match="Try again in a few minutes"):
        await jobs.tasks["B1"]
    assert await jobs.finish() == "A1 C1"


@pytest.mark.parametrize("its_turn_has_come", [False, True])
async def test_one_that_is_cancelled_passes_its_turn_on(its_turn_has_come):
    jobs = Jobs()
    await jobs.ask("A1", "B1", "C1")
    if its_turn_has_come:
        jobs.go_on.set()
        await asyncio.sleep(0)
    jobs.tasks["B1"].cancel()
    assert await jobs.finish() == "A1 C1"
    await jobs.ask("B2")
    assert await jobs.finish() == "A1 C1 B2"
