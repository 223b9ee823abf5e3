"""Running on Discord. Whatever keeps the bot from starting ends in one sentence on what to do."""

import gc
import sys

import aiohttp
import discord

from bot.app import Seneschal, create_bot
from bot.service.channels import PERMISSIONS
from bot.settings import BadSettings, read_settings
from bot.store.database import UnusableDatabase
from bot.store.schema import migrate

_PORTAL = "discord.com/developers/applications (your application > Bot > Reset Token)"
NO_TOKEN = f"There is no token: copy .env.example to .env and set DISCORD_TOKEN to the one from {_PORTAL}."
BAD_TOKEN = f"Discord does not accept that token: set DISCORD_TOKEN to a new one from {_PORTAL}."
NO_NETWORK = "Discord cannot be reached: check this machine's connection and firewall, then start again."
BAD_CERTIFICATE = (
    "This machine cannot verify Discord's certificate ({}): install its root certificates (the ca-certificates "
    "package; on macOS, Python's Install Certificates.command) and check its date, then start again."
)


async def join_discord() -> None:
    try:
        settings = read_settings()
    except BadSettings as error:
        sys.exit(str(error))
    token = settings.discord_token.get_secret_value().strip() if settings.discord_token else ""
    if not token:
        sys.exit(NO_TOKEN)
    if not (token.isascii() and token.isprintable()):
        sys.exit(BAD_TOKEN)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        async with create_bot(settings=settings) as bot:
            await _run(bot, token)
    except UnusableDatabase as error:
        sys.exit(str(error))
    except discord.LoginFailure:
        sys.exit(BAD_TOKEN)
    except discord.HTTPException as error:
        sys.exit(f"Discord refused the start ({error.status} {error.text[:200]!r}): wait a few minutes and try again.")
    except aiohttp.ClientConnectorCertificateError as error:
        sys.exit(BAD_CERTIFICATE.format(getattr(error.certificate_error, "verify_message", error.certificate_error)))
    except (aiohttp.ClientError, OSError):
        sys.exit(NO_NETWORK)


async def _run(bot: Seneschal, token: str) -> None:
    # Before logging in, so that the database's faults show whatever the network does.
    await migrate(bot.database, bot.backups.before_upgrade)
    await bot.login(token)
    invite = discord.utils.oauth_url(bot.application_id or 0, permissions=PERMISSIONS)
    print(f"Logged in as {bot.user}. Ctrl-C stops it. Add it to a server with:\n{invite}", flush=True)
    discord.utils.setup_logging()
    tune_interpreter()
    await bot.connect()


def tune_interpreter() -> None:
    """Keeps commands quick while ticks are worked out. It affects the whole process, so `create_bot` does not do it."""
    gc.freeze()  # All that is loaded by now stays, and each full collection would pause to walk it.
    sys.setswitchinterval(0.0005)  # A command waits this long for a tick's thread after each query or request.
