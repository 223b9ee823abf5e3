"""Starts the real bot for a test. What would be the same in hundreds of tests is done once, and copied."""

import itertools
import logging
import os
import sqlite3
from contextlib import asynccontextmanager, closing
from copy import deepcopy

import simcord

from bot.app import create_bot
from bot.model.journal import Page, read_events
from bot.service import founding
from bot.store import sqlite
from bot.store.database import Database
from bot.store.schema import migrate
from tests.support.sharing import Watch
from tests.support.table import Clock, Errors, Table
from tests.support.worker import do_without_the_process


@asynccontextmanager
async def serving(folder, monkeypatch, database_url):
    monkeypatch.chdir(folder)  # away from any .env
    do_without_the_process(monkeypatch)
    monkeypatch.setenv("DATABASE_URL", database_url)
    monkeypatch.setenv("BACKUP_DIR", str(folder / "backups"))
    monkeypatch.setitem(sqlite.PRAGMAS, "synchronous", "OFF")  # Only a power cut could tell.
    # The same worlds on every run. Another TEST_SEED shakes out the tests that lean on luck.
    monkeypatch.setattr(founding, "draw_seed", itertools.count(int(os.environ.get("TEST_SEED", 1))).__next__)
    watch = Watch(monkeypatch)
    _read_back_each_page(monkeypatch)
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
    watch.check()


async def migrated(file):
    """Brings a database up to today's tables, as the bot does when it starts."""
    opened = Database.at(file)
    await migrate(opened)
    await opened.aclose()
    return file


class Begun:
    """What `Table.begin` left in the database and the channel. simcord gives the same ids to every like server."""

    def __init__(self, table):
        backend = table.env.backend
        self.file, self.channel = table.bot.database.file, table.channel.id
        self.messages, self.last_id = list(backend.messages[self.channel].values()), backend.snowflake() - 1

    def suits(self, table):
        return table.bot.database.file and table.channel.id == self.channel

    def copy_to(self, table):
        with closing(sqlite3.connect(self.file)) as ours, closing(sqlite3.connect(table.bot.database.file)) as theirs:
            theirs.execute("PRAGMA synchronous=OFF")
            ours.backup(theirs)
        backend = table.env.backend
        for message in self.messages:
            backend.commit_message(deepcopy(message), broadcast=False)
        while backend.snowflake() < self.last_id:
            pass
        founding.draw_seed()


def _read_back_each_page(monkeypatch):
    """Nothing checks a fact as it is written, so one with a field of the wrong type must fail here."""
    pack = Page.of

    def of(events):
        read_events((page := pack(events)).json)
        return page

    monkeypatch.setattr(Page, "of", of)
