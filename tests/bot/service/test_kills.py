"""A real bot process is killed at seeded points during orders, ticks and posting.

A few kills run by default. `KILLS=200 pytest -s tests/bot/test_kills.py` is the full trial.
"""

import asyncio
import multiprocessing
import os
import random
import signal
import sqlite3
from collections import Counter
from contextlib import closing, suppress
from datetime import timedelta

from bot.model.campaign import CampaignHeader
from engine import turn
from engine.base.calendar import Span
from engine.rules import load_rules
from engine.state.game import Game
from tests.support import mortal
from tests.support.service import ticks_posted
from tests.support.standin import StandIn
from tests.support.table import START

KILLS = int(os.environ.get("KILLS", "10"))
GM, ANN, BOB = 1, 2, 3
STEPS_A_SEASON = 55


class Trial:
    def __init__(self, standin, file):
        self.standin, self.file, self.now = standin, file, START
        self.doing = "setting up"
        self.game = None  # As it must stand, going by what the bot has confirmed.
        self.ticked, self.confirmed = [], 0
        self.processes = multiprocessing.get_context("forkserver")
        self.processes.set_forkserver_preload(["tests.support.mortal"])

    def query(self, sql):
        with closing(sqlite3.connect(self.file)) as connection:
            return connection.execute(sql).fetchall()

    def stored(self):
        return Game.from_json(self.query("SELECT game FROM campaigns")[0][0])

    def header(self):
        return CampaignHeader.model_validate_json(self.query("SELECT header FROM campaigns")[0][0])

    def orders(self, user):
        return len(self.game.realms[self.header().seats[user].realm].orders)

    async def until(self, condition):
        while not condition():
            await asyncio.sleep(0.005)

    async def life(self, play, fatal_step=0, delay=0):
        """Runs one process until it dies or `play` is done."""
        self.standin.ready.clear()
        arguments = (self.standin.address, self.file, self.now, fatal_step, delay)
        process = self.processes.Process(target=mortal.live, args=arguments)
        process.start()

        async def playing():
            await self.standin.ready.wait()
            with suppress(ConnectionError):
                await play()
                return
            await asyncio.Future()  # It is dying.

        tasks = [asyncio.create_task(each) for each in (playing(), self.until(lambda: process.exitcode is not None))]
        try:
            done, _ = await asyncio.wait(tasks, timeout=120, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            process.kill()
            process.join()
        assert done, f"the bot hung while {self.doing}"
        done.pop().result()
        assert process.exitcode == -signal.SIGKILL

    async def set_up(self):
        await self.standin.command(GM, "game setup", rivals=0)  # So that both realms last.
        await self.standin.command(ANN, "realm found", name="Aldmark")
        await self.standin.command(BOB, "realm found", name="Brennor")
        await self.standin.command(GM, "game schedule", days="daily")
        self.game = self.stored()

    async def catch_up(self):
        if self.header().deadline <= self.now:
            self.doing = "ticking by schedule"
            await self.until(lambda: self.header().deadline > self.now)
            self.accept_tick()
        self.doing = "posting"
        await self.until(lambda: not self.query("SELECT 1 FROM outbox WHERE due_at IS NOT NULL"))

    async def play_on(self):
        await self.catch_up()
        while True:
            for user in (ANN, BOB):
                if not self.orders(user):
                    self.doing = "ordering"
                    reply = await self.standin.command(user, "project", name="Foster Growth")
                    self.doing, self.game = "ordered", self.stored()
                    assert self.orders(user) == 1, reply["embeds"]
                    self.confirmed += 1
            self.doing = "asking"
            asked = await self.standin.command(GM, "tick")
            self.doing = "ticking by hand"
            await self.standin.press(GM, asked, "Advance")
            self.accept_tick()
            await self.catch_up()

    def accept_tick(self):
        self.game, _ = turn.tick(self.game, load_rules(), Span.SEASON)
        self.ticked.append(str(self.game.date))
        assert self.stored() == self.game

    def post_mortem(self):
        """What was under way happened wholly or not at all, and nothing else changed. Returns which."""
        stored = self.stored()
        happened = stored != self.game
        if happened and self.doing == "ordering":
            date, orders, self.game = self.game.date, self.orders(ANN) + self.orders(BOB), stored
            assert (stored.date, self.orders(ANN) + self.orders(BOB)) == (date, orders + 1)
        elif happened:
            assert self.doing.startswith("ticking")
            self.accept_tick()
        assert [ended for (ended,) in self.query("SELECT ended FROM turns ORDER BY turn")] == self.ticked
        assert self.query("SELECT count(*) FROM snapshots") == [(min(len(self.ticked), 12),)]
        assert self.header().turn == len(self.ticked)
        return "saved" if happened else "unchanged"


async def test_no_kill_loses_an_order_or_a_post_or_splits_or_doubles_a_tick(tmp_path):
    dice, deaths = random.Random(1541), Counter()
    async with StandIn() as standin:
        trial = Trial(standin, tmp_path / "seneschal.db")

        def later(by):
            trial.now += by
            if by > timedelta(minutes=5):
                standin.nonces.clear()
            trial.doing = "ticking by schedule" if trial.header().deadline <= trial.now else "posting"

        await trial.life(trial.set_up)
        for _ in range(KILLS):
            idle = trial.header().quiet_ticks >= 2  # One more would pause the game.
            later(timedelta(days=2) if dice.random() < 0.3 and not idle else timedelta(minutes=2))
            await trial.life(trial.play_on, dice.randint(1, STEPS_A_SEASON), dice.choice([0, 0, 0.001, 0.005]))
            deaths[trial.doing, trial.post_mortem()] += 1

        later(timedelta(minutes=2))
        await trial.life(trial.catch_up)

    assert ticks_posted(standin.posts) == trial.ticked
    assert trial.ticked and trial.confirmed and trial.query("PRAGMA integrity_check") == [("ok",)]
    print(f"\n{KILLS} kills over {len(trial.ticked)} ticks and {trial.confirmed} orders: {dict(deaths)}")
