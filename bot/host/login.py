"""The token, and what a host is told when it does not get the bot in."""

import re

import aiohttp

from bot.settings import Settings

PORTAL = "discord.com/developers/applications"
_RESET = f"{PORTAL} (your application > Bot > Reset Token)"
NO_TOKEN = f"There is no token: copy .env.example to .env and set DISCORD_TOKEN to the one from {_RESET}."
BAD_TOKEN = f"Discord does not accept that token: set DISCORD_TOKEN to a new one from {_RESET}."
NO_NETWORK = "Discord cannot be reached: check this machine's connection and firewall."
INSTALL_ROOTS = (
    "install its root certificates (the ca-certificates package; on macOS, Python's Install Certificates.command)"
)

_WRAPPING = " \t\r\n\"'“”‘’`<>"
_MISTAKEN_FOR = {r"\d{17,20}": "Application ID", r"[0-9a-f]{64}": "Public Key", r"[\w-]{32}": "Client Secret"}


def token_of(settings: Settings) -> str:
    """Without the quotes that Docker and cmd.exe leave on a value, or the prefix that discord.py adds itself."""
    written = settings.discord_token.get_secret_value() if settings.discord_token else ""
    return re.sub(r"(?i)^bot\s+", "", written.strip(_WRAPPING)).strip(_WRAPPING)


def can_be_sent(token: str) -> bool:
    return token.isascii() and token.isprintable()


def why_refused(token: str) -> str:
    for shape, name in _MISTAKEN_FOR.items():
        if re.fullmatch(shape, token):
            return f"DISCORD_TOKEN looks like the {name}, not the bot's token: set it to the one from {_RESET}."
    return BAD_TOKEN


def why_unverified(error: aiohttp.ClientConnectorCertificateError) -> str:
    cause = getattr(error.certificate_error, "verify_message", error.certificate_error)
    return f"This machine cannot verify Discord's certificate ({cause}): {INSTALL_ROOTS} and check its date."
