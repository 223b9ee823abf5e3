"""Telling Discord which commands there are. It keeps them between starts, so a failure here need not stop the bot."""

import asyncio
import logging
from datetime import datetime, timedelta
from typing import Any

from discord import Client, app_commands

from bot.service.channels import UNREACHABLE

log = logging.getLogger(__name__)

PATIENCE = 10  # Seconds that a start waits. Discord may answer a 429 with hours, and discord.py sleeps them out.
RETRY = timedelta(minutes=10)

# What the bot sets. Discord adds ids and the like, and leaves out what is empty or false.
_WORDS = ("name", "description", "type", "value", "required", "autocomplete")
_LISTS = ("options", "choices", "channel_types", "contexts", "integration_types")
_BOUNDS = ("min_value", "max_value", "min_length", "max_length")


class Publisher:
    def __init__(self, tree: app_commands.CommandTree[Any]) -> None:
        self._tree = tree
        self._attempt: asyncio.Task[None] | None = None
        self._retry_at: datetime | None = None

    async def start(self, now: datetime) -> None:
        await asyncio.wait([self._begin(now)], timeout=PATIENCE)

    def retry(self, now: datetime) -> None:
        if self._retry_at and self._retry_at <= now:
            self._begin(now)

    async def close(self) -> None:
        if self._attempt and self._attempt.cancel():
            await asyncio.wait([self._attempt])

    def _begin(self, now: datetime) -> asyncio.Task[None]:
        self._retry_at, self._attempt = None, asyncio.create_task(self._publish(now))
        return self._attempt

    async def _publish(self, now: datetime) -> None:
        """Writes only if something differs, since Discord rations writes."""
        try:
            if await published(self._tree.client) != wanted(self._tree):
                await self._tree.sync()
        except UNREACHABLE as error:
            log.warning("The commands could not be published, so Discord shows those that it had: %r", error)
            self._retry_at = now + RETRY


async def published(client: Client) -> dict[str, Any]:
    """The commands that Discord has, by name."""
    # Not `tree.fetch_commands`, which loses the contexts of a command that is only for servers.
    commands = await client.http.get_global_commands(client.application_id or 0)
    return {command["name"]: _shape(command) for command in commands}


def wanted(tree: app_commands.CommandTree[Any]) -> dict[str, Any]:
    return {command.name: _shape(command.to_dict(tree)) for command in tree.get_commands()}


def _shape(node: Any) -> Any:
    if isinstance(node, list):
        return [_shape(part) for part in node]
    if not isinstance(node, dict):
        return node
    words = {key: _shape(node[key]) for key in (*_WORDS, *_LISTS) if node.get(key)}
    return words | {key: node.get(key) for key in _BOUNDS}
