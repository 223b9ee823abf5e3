"""`serve` is pointed at a stand-in for Discord on this machine."""

import asyncio
import json
import ssl
from contextlib import aclosing
from unittest.mock import Mock

import aiohttp
import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as StandIn
from typer.testing import CliRunner

from bot.host import login, serve
from bot.host.cli import app
from bot.store.database import Database
from bot.store.schema import migrate

TOKEN = "not-a-real-token"
GOOD_TOKEN = "pretend-this-works"
USER = {"id": "7", "username": "Seneschal", "discriminator": "0", "avatar": None}
APPLICATION = {"id": "7", "name": "Seneschal", "description": "", "icon": None, "owner": USER, "verify_key": ""}
LOGIN = {
    "/api/users/@me": USER,
    "/api/oauth2/applications/@me": APPLICATION | {"bot_public": True, "bot_require_code_grant": False},
}


@pytest.fixture
async def stand_in(tmp_path, monkeypatch, database_url):
    """Knows one token, and only enough to log in with it."""

    async def answer(request):
        if request.headers["Authorization"] == f"Bot {GOOD_TOKEN}":
            body = json.dumps(LOGIN.get(request.path, [])).encode()
            return web.Response(body=body, content_type="application/json")
        return web.json_response({"message": "401: Unauthorized", "code": 0}, status=401)

    site = web.Application()
    site.router.add_route("*", "/{path:.*}", answer)
    async with StandIn(site) as server:
        monkeypatch.setattr(discord.http.Route, "BASE", str(server.make_url("/api")))
        monkeypatch.setattr(discord.utils, "setup_logging", lambda: None)
        monkeypatch.chdir(tmp_path)
        monkeypatch.setenv("DATABASE_URL", database_url)
        monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
        yield server


async def last_words():
    with pytest.raises(SystemExit) as stopped:
        await serve.join_discord()
    words = stopped.value.code
    assert "\n" not in words and TOKEN not in words and "seneschal doctor" in words
    return words


@pytest.mark.parametrize(
    ("setting", "value", "advice"),
    [
        ("DISCORD_TOKEN", "", login.NO_TOKEN),
        ("DISCORD_TOKEN", TOKEN, login.BAD_TOKEN),
        ("DISCORD_TOKEN", f"{TOKEN}\n“x”", login.BAD_TOKEN),
        ("DATABASE_URL", f"sqlite:///{__file__}/under-a-file.db", "DATABASE_URL"),
        ("DATABASE_URL", "nonsense", "DATABASE_URL"),
        ("SHARD_COUNT", "many", "SHARD_COUNT"),
    ],
    ids=["no token", "bad token", "garbled token", "unwritable database", "bad address", "bad number"],
)
async def test_serve_says_what_to_do(stand_in, monkeypatch, caplog, setting, value, advice):
    caplog.set_level("DEBUG")
    monkeypatch.setenv(setting, value)
    assert advice in await last_words()
    assert TOKEN not in caplog.text


async def test_serve_prints_the_invite_link_and_tidies_up_when_stopped(stand_in, monkeypatch, capsys):
    bots = []

    async def stopped_while_connected(bot, **_):
        bots.append(bot)
        raise asyncio.CancelledError

    monkeypatch.setenv("DISCORD_TOKEN", f'"Bot {GOOD_TOKEN}"')
    monkeypatch.setattr(discord.Client, "connect", stopped_while_connected)
    with pytest.raises(asyncio.CancelledError):
        await serve.join_discord()
    printed = capsys.readouterr().out
    assert "client_id=7&scope=bot+applications.commands" in printed and GOOD_TOKEN not in printed
    assert bots[0].is_closed()


async def test_serve_logs_where_the_backup_before_an_upgrade_is(stand_in, monkeypatch, caplog, tmp_path):
    async with aclosing(Database.at(tmp_path / "old.db")) as old:
        await migrate(old, to="0001")
    monkeypatch.setenv("DATABASE_URL", "sqlite:///old.db")
    monkeypatch.setattr(discord.utils, "setup_logging", lambda: caplog.set_level("INFO"))
    await last_words()
    assert "old-auto-before-upgrading-0001.db" in caplog.text


async def test_serve_with_no_network(stand_in):
    await stand_in.close()
    assert login.NO_NETWORK in await last_words()


async def test_serve_with_no_root_certificate(stand_in, monkeypatch):
    async def unverified(*_):
        raise aiohttp.ClientConnectorCertificateError(Mock(), ssl.SSLCertVerificationError("no local issuer"))

    monkeypatch.setattr(discord.http.HTTPClient, "static_login", unverified)
    words = await last_words()
    assert "no local issuer" in words and "root certificates" in words and "firewall" not in words


def test_the_same_seed_prints_the_same_chronicle():
    def simulate(seed):
        result = CliRunner().invoke(app, ["simulate", "--years", "1", "--seed", seed], catch_exceptions=False)
        return result.output.rpartition("This game again")[0]

    assert simulate("7") == simulate("7") != simulate("8")
    assert "Spring 1541" in simulate("7") and "\x01" not in simulate("7")
