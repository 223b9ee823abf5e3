"""Running on Discord. Whatever keeps the bot from starting ends in one line on what to do."""

import gc
import logging
import sys
from typing import NoReturn

import aiohttp
import discord

from bot.app import Seneschal, create_bot
from bot.host import login
from bot.service.channels import PERMISSIONS
from bot.settings import BadSettings, read_settings
from bot.store.database import UnusableDatabase
from bot.store.schema import migrate


async def join_discord() -> None:
    try:
        settings = read_settings()
    except BadSettings as error:
        _give_up(error)
    if not (token := login.token_of(settings)):
        _give_up(login.NO_TOKEN)
    if not login.can_be_sent(token):
        _give_up(login.BAD_TOKEN)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        async with create_bot(settings=settings) as bot:
            await _run(bot, token)
    except UnusableDatabase as error:
        _give_up(error)
    except discord.LoginFailure:
        _give_up(login.why_refused(token))
    except discord.HTTPException as error:
        _give_up(f"Discord refused the start ({error.status} {error.text[:200]!r}): wait a few minutes and try again.")
    except aiohttp.ClientConnectorCertificateError as error:
        _give_up(login.why_unverified(error))
    except (aiohttp.ClientError, OSError):
        _give_up(login.NO_NETWORK)


def _give_up(why: object) -> NoReturn:
    sys.exit(f"{why} `seneschal doctor` checks the whole set-up.")


async def _run(bot: Seneschal, token: str) -> None:
    discord.utils.setup_logging()  # First, since an upgrade logs where its backup is.
    for talkative in ("alembic", "apscheduler"):
        logging.getLogger(talkative).setLevel(logging.WARNING)
    # Before logging in, so that the database's faults show whatever the network does.
    await migrate(bot.database, bot.backups.before_upgrade)
    await bot.login(token)
    invite = discord.utils.oauth_url(bot.application_id or 0, permissions=PERMISSIONS)
    print(f"Logged in as {bot.user}. Ctrl-C stops it. Add it to a server with:\n{invite}", flush=True)
    tune_interpreter()
    await bot.connect()


def tune_interpreter() -> None:
    """Keeps commands quick while ticks are worked out. It affects the whole process, so `create_bot` does not do it."""
    gc.collect()
    gc.freeze()  # All that is loaded by now stays, and each full collection would pause to walk it.
    gc.set_threshold(20_000)  # A command or a tick makes thousands of objects, and few outlive it.
    sys.setswitchinterval(0.0005)  # A command waits this long for a tick's thread after each query or request.
