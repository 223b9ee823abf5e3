"""The network, the certificates, the clock and the token. All but the last are checked without a token."""

import os
import ssl
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from pathlib import Path
from urllib.request import getproxies

import aiohttp
import discord

from bot.host import login
from bot.host.doctor.client import Client
from bot.host.doctor.report import Report, Topic
from bot.settings import Settings
from bot.text.markup import count

_PATIENCE = aiohttp.ClientTimeout(total=15)
_MOST_DRIFT = timedelta(minutes=2)


async def check(report: Report, client: Client, settings: Settings) -> bool:
    """Whether the client is now logged in."""
    reached = False
    async with report.on("Network") as topic:
        reached = await _reach(topic, report.topic("Certificates"))
    async with report.on("Token") as topic:
        await _log_in(topic, client, login.token_of(settings), reached)
    return client.application is not None


async def _reach(network: Topic, certificates: Topic) -> bool:
    """Whether there was any answer."""
    try:
        async with aiohttp.ClientSession(timeout=_PATIENCE) as session:
            answer = await session.get(discord.http.Route("GET", "/gateway").url)
    except aiohttp.ClientConnectorCertificateError as error:
        certificates.fault(login.why_unverified(error))
        return False
    except (aiohttp.ClientError, OSError) as error:
        proxy = "The bot does not use the proxy in HTTPS_PROXY: it needs a direct way out, to port 443."
        network.fault(f"{login.NO_NETWORK} ({str(error) or 'No answer'})", proxy if "https" in getproxies() else "")
        if _has_roots():
            certificates.skipped("This Python has root certificates, but they could not be tried.")
        else:
            certificates.fault(f"This Python has nothing to verify Discord's certificate by: {login.INSTALL_ROOTS}.")
        return False
    if answer.ok or (answer.status == 429 and "Via" in answer.headers):  # A block, unlike a wait, comes with no Via.
        network.ok("Discord answers.")
    elif answer.status >= 500:
        network.fault(f"Discord has a fault of its own ({answer.status}): see discordstatus.com, and try again later.")
    else:
        network.fault(
            f"Discord, or a firewall on the way, turns this machine away ({answer.status}).",
            "A block for too many requests passes by itself. If it lasts, you may share an address with other bots.",
        )
    certificates.ok("Discord's certificate is verified.")
    if date := answer.headers.get("Date"):
        _compare_clocks(network, parsedate_to_datetime(date))
    return True


def _has_roots() -> bool:
    folder = ssl.get_default_verify_paths().capath  # What is in here is loaded only when it is needed.
    return bool(ssl.create_default_context().get_ca_certs() or (folder and any(Path(folder).iterdir())))


def _compare_clocks(topic: Topic, theirs: datetime) -> None:
    if abs(ahead := datetime.now(UTC) - theirs) > _MOST_DRIFT:
        minutes = count(round(abs(ahead) / timedelta(minutes=1)), "minute")
        way, effect = ("ahead of", "early") if ahead > timedelta() else ("behind", "late")
        topic.fault(
            f"This machine's clock is {minutes} {way} Discord's, so deadlines fall {effect}.",
            "Have it set its time from the network.",
        )


async def _log_in(topic: Topic, client: Client, token: str, reached: bool) -> None:
    if not token:
        topic.fault(login.NO_TOKEN, _where_it_was_sought())
    elif not login.can_be_sent(token):
        topic.fault(
            "DISCORD_TOKEN has a character that no token has, such as a line break or an unseen space.",
            "Copy the token again, and paste it alone on its line.",
        )
    elif not reached:
        topic.skipped("There is a token, but Discord could not be asked about it.")
    else:
        try:
            await client.login(token)
        except discord.LoginFailure:
            overridden = os.environ.get("DISCORD_TOKEN") and Path(".env").exists()
            aside = "It comes from the environment, which overrides the .env file here."
            topic.fault(login.why_refused(token), aside if overridden else "")
        else:
            topic.ok(f"Logged in as {client.user}.")


def _where_it_was_sought() -> str:
    file = Path(".env").absolute()
    if file.exists():
        return f"{file} gives it no value."
    if Path(".env.txt").exists():
        return "There is a .env.txt here: rename it to .env."
    return f"It is not in the environment, and there is no {file}."
