"""What is set in Discord's developer portal, the gateway, the shards and the published commands."""

from typing import Any

import discord

from bot.app import create_bot
from bot.host.doctor.client import Client
from bot.host.doctor.report import Report, Topic, some_of
from bot.host.login import PORTAL
from bot.service import publishing
from bot.service.channels import PERMISSION_NAMES, lacking
from bot.settings import Settings
from bot.text.markup import count, listed

SERVERS_A_SHARD = 2500
_HELLO = 10
_LISTING_PATIENCE = 300  # Seconds. Servers come 200 at a time.


async def check(report: Report, client: Client, settings: Settings) -> set[int] | None:
    """The servers that the bot is in, if they could be listed."""
    servers = None
    async with report.on("Application") as topic:
        if client.application:
            _portal(topic, client.application)
            if client.application.bot_public and not settings.host_contact:
                topic.warning("The players of a public bot have no way to reach you.", "Set HOST_CONTACT.")
    async with report.on("Gateway") as topic:
        await _gateway(topic, client, settings)
    async with report.on("Commands") as topic:
        await _commands(topic, client, settings)
    async with report.on("Servers", _LISTING_PATIENCE) as topic:
        servers = {guild.id async for guild in client.fetch_guilds(limit=None, with_counts=False)}
        _servers(topic, client, settings, len(servers))
    return servers


def _portal(topic: Topic, application: discord.AppInfo) -> None:
    page = f"{PORTAL}/{application.id}"
    if application.interactions_endpoint_url:
        topic.fault(
            "An Interactions Endpoint URL is set, so Discord sends every command there and none to the bot.",
            f"Clear it under General Information, at {page}",
        )
    if application.bot_require_code_grant:
        topic.fault(
            "Requires OAuth2 Code Grant is on, so the invite link cannot add the bot to a server.",
            f"Turn it off under Bot, at {page}",
        )
    guild_install = application.guild_integration_config
    if application.user_integration_config and not guild_install:
        topic.fault("Guild Install is off, so no server can add the bot.", f"Turn it on under Installation, at {page}")
    if topic.is_clean:
        topic.ok(
            f"Commands are routed to the bot, and {'anyone' if application.bot_public else 'only you'} can add it."
        )
    if application.bot_public:
        topic.warning(
            "Public Bot is on, so strangers can add the bot to their servers and keep games on this machine.",
            f"Unless you mean that, set Installation > Install Link to None and turn off Bot > Public Bot, at {page}",
        )
    if application.user_integration_config:
        topic.warning(
            "User Install is on, and whoever chooses it gets nothing: the commands work only on a server.",
            f"Turn it off under Installation, at {page}",
        )
    # A private application has no Add App button, and a link of the host's own does not use these settings.
    defaults = guild_install.oauth2_install_params if guild_install else application.install_params
    if defaults and application.bot_public and not application.custom_install_url:
        lacks = [] if "bot" in defaults.scopes else ["the scope bot"]
        lacks += [] if defaults.permissions.administrator else lacking(defaults.permissions, *PERMISSION_NAMES)
        if lacks:
            topic.warning(
                "Discord's own Add App button would not give the bot what it needs to post. Its invite link does.",
                f"Under Installation > Default Install Settings > Guild Install, add {listed(lacks)}.",
            )


async def _gateway(topic: Topic, client: Client, settings: Settings) -> None:
    gateway = await client.http.request(discord.http.Route("GET", "/gateway/bot"))
    # A session begins only when the bot identifies, which this does not.
    async with await client.http.ws_connect(f"{gateway['url']}?v=10&encoding=json") as socket:
        if (await socket.receive_json())["op"] != _HELLO:
            topic.fault("The gateway did not greet the bot as Discord does. Look for a proxy or firewall on the way.")
    starts, needed = gateway["session_start_limit"], len(settings.shard_ids or range(settings.shard_count or 1))
    left = f"{starts['remaining']:,} of the day's {starts['total']:,} connections are left"
    loop = "Something restarts the bot over and over, and at the limit Discord resets its token. Read the bot's log."
    if starts["remaining"] < needed:
        hours = count(round(starts["reset_after"] / 3_600_000) or 1, "hour")
        topic.fault(f"Only {left}. Do not start the bot for {hours}.", loop)
    elif starts["remaining"] < starts["total"] / 2:
        topic.warning(f"Only {left}.", loop)
    elif topic.is_clean:
        topic.ok(f"It answers, and {left}.")


async def our_commands() -> dict[str, Any]:
    async with create_bot(settings=Settings.model_construct(database_url="sqlite://")) as bot:
        await bot.load_cogs()
        return publishing.wanted(bot.tree)


async def _commands(topic: Topic, client: Client, settings: Settings) -> None:
    theirs, ours = await publishing.published(client), await our_commands()
    differing = sorted(f"/{name}" for name in ours.keys() | theirs.keys() if ours.get(name) != theirs.get(name))
    mend = f"`seneschal serve` publishes them as it starts{'' if settings.serves(0) else ' with shard 0'}."
    if not theirs:
        topic.fault("None is published yet, so Discord shows no commands.", mend)
    elif differing:
        topic.fault(
            f"Discord's commands are not this release's. They differ in {some_of(differing)}.",
            f"{mend} If they change back, another program is using this token.",
        )
    else:
        topic.ok(f"All {len(ours)} are published and up to date.")


def _servers(topic: Topic, client: Client, settings: Settings, servers: int) -> None:
    shards = settings.shard_count or 1
    if not servers:
        topic.warning(
            "The bot is in no server. One that shows its commands has installed those alone, without the bot.",
            f"Add it with {client.invite}",
        )
    elif servers > SERVERS_A_SHARD * shards:
        topic.fault(
            f"The bot is in {servers:,} servers with {count(shards, 'shard')}, and Discord allows "
            f"{SERVERS_A_SHARD:,} to a shard.",
            f"Set SHARD_COUNT to {servers // 1000 + 1}.",
        )
    else:
        topic.ok(f"The bot is in {count(servers, 'server')}.")
    if settings.shard_ids and (others := [str(shard) for shard in range(shards) if shard not in settings.shard_ids]):
        topic.skipped(
            f"SHARD_IDS leaves {'shards' if len(others) > 1 else 'shard'} {some_of(others)} to other processes.",
            "Run the doctor beside each, to check its campaigns.",
        )
