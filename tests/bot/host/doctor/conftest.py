"""Every test here has a host whose Discord is the stand-in, so none can reach the real one."""

import asyncio
import re
import shutil
import sqlite3
from contextlib import closing
from functools import cache

import discord
import pytest

from bot.app import create_bot
from bot.host.doctor import application, client, examine, samples
from bot.model.campaign import CampaignHeader
from bot.settings import Settings
from tests.support.standin import BOT, GUILD, channel_of
from tests.support.strict_standin import TOKEN, StrictStandIn


class Printed(str):
    """What the doctor said, with each finding on one line."""

    def found(self, verdict, topic=""):
        return [line for line in self.splitlines() if re.match(rf"{verdict} {topic}", line)]

    def fault(self, topic):
        """The only one."""
        (fault,) = self.found("FAULT")
        assert fault.startswith(f"FAULT {topic}")
        return fault


class Host:
    def __init__(self, discord, folder, capsys):
        self.discord, self.file, self.backups = discord, folder / "seneschal.db", folder / "backups"
        self._capsys = capsys

    async def doctor(self, channel=None, **options):
        healthy = await examine(channel, **options)
        printed = self.printed()
        assert healthy == (not printed.found("FAULT"))
        return printed

    def printed(self):
        out, errors = self._capsys.readouterr()
        assert TOKEN not in out and not errors
        return Printed(re.sub(r"\n? +", " ", out))

    def sql(self, statement, *rows):
        with closing(sqlite3.connect(self.file)) as connection, connection:
            connection.executemany(statement, rows) if rows else connection.execute(statement)

    def campaigns(self, guilds=(GUILD,), **header):
        """One on each server, and a backup."""
        headers = (
            CampaignHeader(**{"id": guild, "guild_id": guild, "founder": 1, "channel": channel_of(guild)} | header)
            for guild in guilds
        )
        self.sql(
            "INSERT INTO campaigns (id, guild_id, revision, removed, header, game) VALUES (?, ?, 1, 0, ?, '{}')",
            *((each.id, each.guild_id, each.model_dump_json(exclude_defaults=True)) for each in headers),
        )
        self.back_up()

    def back_up(self, label="auto-2026-01-01"):
        self.backups.mkdir(exist_ok=True)
        return shutil.copy(self.file, self.backups / f"seneschal-{label}.db")


@pytest.fixture(scope="session")
def commands():
    """As the bot publishes them, and as the doctor then expects them."""

    async def load():
        async with create_bot(settings=Settings(_env_file=None, database_url="sqlite://")) as bot:
            await bot.load_cogs()
            return [command.to_dict(bot.tree) for command in bot.tree.get_commands()], await application.our_commands()

    return asyncio.run(load())


_cards = cache(samples.cards)


@pytest.fixture(autouse=True)
async def host(tmp_path, monkeypatch, capsys, database_url, empty_database, commands):
    async def our_commands():
        return commands[1]

    async with StrictStandIn() as standin:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://{standin.address}")
        monkeypatch.setattr(client, "REQUESTS_A_SECOND", 10**6)
        monkeypatch.setattr(application, "our_commands", our_commands)  # These two are slow, and always the same.
        monkeypatch.setattr(samples, "cards", _cards)
        monkeypatch.chdir(tmp_path)
        for name in Settings.model_fields:
            monkeypatch.delenv(name.upper(), raising=False)
        monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
        monkeypatch.setenv("DATABASE_URL", database_url)
        monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
        shutil.copy(empty_database, tmp_path)
        standin.commands = [each | {"id": "1", "application_id": str(BOT)} for each in commands[0]]
        yield Host(standin, tmp_path, capsys)
