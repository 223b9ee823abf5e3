"""The kept saves, and the means to stand their servers up again and use them as their players did.

`seen` is what the release showed. A *step* in it is one use of the bot: `by` whom and `in` which channel, a `command`
and its `options`, the labels that were `then` pressed or picked, the `text` of the last reply and its `files`.
"""

import gzip
import html
import json
import re
import sqlite3
from contextlib import closing
from datetime import datetime
from functools import cached_property
from pathlib import Path
from unittest.mock import patch

import discord
from simcord.actors import _dispatch_actor_interaction
from simcord.results import ResponseMessage

from tests.support.table import Table

SAVED = Path(__file__).parents[1] / "saved"


class Kept:
    """What one format's folder holds."""

    def __init__(self, format):
        self.folder = SAVED / f"format-{format}"

    def read(self, name):
        data = (self.folder / name).read_bytes()
        return gzip.decompress(data) if name.endswith(".gz") else data

    @cached_property
    def seen(self):
        return json.loads(self.read("seen.json.gz"))

    @cached_property
    def raw_database(self):
        """As it was written: nothing upgrades this copy."""
        connection = sqlite3.connect(":memory:")
        connection.executescript(self.read("database.sql.gz").decode())
        return connection

    def write_database(self, file):
        with closing(sqlite3.connect(file)) as copy:
            self.raw_database.backup(copy)
        return f"sqlite:///{file}"

    async def stand_up(self, server):
        """The kept servers by name, at the moment when the database was left, but with no games."""
        tables = {name: KeptTable(server, ids, self) for name, ids in self.seen["servers"].items()}
        await server.env.settle()
        server.clock.now = datetime.fromisoformat(self.seen["now"])
        return tables

    async def open_database(self, server, monkeypatch, url):
        """The same, with the bot restarted on a copy of the kept database."""
        tables = await self.stand_up(server)
        monkeypatch.setenv("DATABASE_URL", url)
        await server.restart()
        return tables


FORMAT_1, FORMAT_2 = Kept(1), Kept(2)


def with_id(env, discord_id):
    """What simcord makes within this block gets this id."""
    return patch.object(env.backend, "snowflake", return_value=discord_id)


class KeptTable(Table):
    """A server whose channels, threads, roles and members have the ids that the kept database knows them by."""

    def __init__(self, server, ids, kept):
        self.env, self.clock, self.errors = server.env, server.clock, server.errors
        self.client, self.kept = server.client, kept
        self.guild = self.env.create_guild("The Table", id=ids["guild"])
        self.channels, self.people = {}, {}
        for name, channel_id in ids["channels"].items():
            with with_id(self.env, channel_id):
                self.channels[name] = self.guild.create_text_channel(name)
        managers = self.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        with with_id(self.env, ids["role"]):
            self.role = self.guild.create_role("Heralds")
        for name, user_id in ids["people"].items():
            with with_id(self.env, user_id):
                self.people[name] = self.join(name, {"Gwen": [managers], "Hal": [self.role]}.get(name, ()))
        self.channel = self.channels["chronicle"]
        self.gm, self.ann, self.bob = (self.people[name] for name in ("Gwen", "Ann", "Bob"))
        for thread in ids.get("threads", ()):
            self._reopen(**thread)

    def _reopen(self, id, name, type, members):
        backend = self.env.backend
        with with_id(self.env, id):
            made = backend.create_thread(self.channel.id, name, self.bot.user.id, type=type, broadcast=False)
        backend.announce_thread_create(made)
        for member in members:
            backend.add_thread_member(id, self.people[member].id)
        self.channels[name] = self.channel.threads[-1]

    async def take(self, step):
        """Does what the step did, and returns the last reply."""
        options = dict(step.get("options", {}))
        if name := options.get("file"):
            options["file"] = (name.removesuffix(".gz"), self.kept.read(name))
        if name := options.get("player"):
            options["player"] = self.people[name]
        person = self.people[step["by"]].at(self.moved_to(self.channels[step.get("in", "chronicle")]))
        reply = await person(step["command"], **options)
        for label in step.get("then", ()):
            reply = await (reply.pick if label in reply.choices else reply.press)(label)
        return await reply.fill() if reply.result.modal else reply

    async def use(self, control):
        """Presses a button, picks from a menu or submits a form that the release left on somebody's screen."""
        person, custom_id = self.people[control["by"]], control["custom_id"]
        if "form" in control:
            # simcord submits only the forms that it has seen opened.
            data = {"custom_id": custom_id, "components": control["form"]}
            submit = discord.InteractionType.modal_submit.value
            return person.read(await _dispatch_actor_interaction(person.actor, submit, self.channel, data))
        row = {"type": 1, "components": [control["component"]]}
        stored = self.env.backend.create_message(self.channel.id, self.bot.user.id, "Earlier", components=[row])
        message = ResponseMessage(self.env, stored)
        if "value" in control:
            return person.read(await self.client.select(person.actor, message.message, custom_id, control["value"]))
        return person.read(await person.actor.click(message, custom_id=custom_id))


def lines_lost(before, now, reworded=str):
    return [line for line in map(str.strip, before.splitlines()) if line not in now and reworded(line) not in now]


async def files_of(reply):
    """The words of each attachment that has any, by its suffix."""
    texts = {}
    sent = filter(None, (reply.result.response, *reply.result.followups))
    for file in (file for message in sent for file in message.attachments):
        if (suffix := Path(file.filename).suffix) in (".html", ".toml"):
            text = (await file.read()).decode()
            texts[suffix] = prose(text) if suffix == ".html" else text
    return texts


def prose(page):
    page = re.sub(r"(?s)<(style|svg)\b.*?</\1>", "", page)
    page = re.sub(r"</(p|h\d|li|tr|td|th|figcaption|title)>", "\n", " ".join(page.split()))
    return "\n".join(filter(None, map(str.strip, html.unescape(re.sub(r"<[^>]*>", "", page)).splitlines())))
