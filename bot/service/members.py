"""People's names. A mention in an embed shows as a number to a reader whose client has not met that person."""

import asyncio
from dataclasses import replace
from typing import Any

import discord
from cachetools import TTLCache

from bot.model.campaign import FORGOTTEN, NOBODY
from bot.text.card import Card
from bot.text.markup import MENTION, plain

_KEPT, _SECONDS = 20_000, 3600
_NAMELESS = {NOBODY: "nobody", FORGOTTEN: "[forgotten]"}


def share_own_user(client: discord.Client) -> None:
    """discord.py does this itself only with the members intent. Otherwise each server has a copy of the bot's user."""
    state: Any = client._connection

    def store_user(data: dict[str, Any], *, cache: bool = True) -> Any:
        return client.user if int(data["id"]) == state.self_id else state.create_user(data)

    state.store_user = store_user


class Members:
    """Discord announces no change of name to this bot, so a name is asked for again after an hour. None is stored."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._names: TTLCache[tuple[int, int], str] = TTLCache(_KEPT, _SECONDS)

    def meet(self, guild_id: int, user: discord.abc.User) -> None:
        self._names[guild_id, user.id] = user.display_name

    def forget(self, user: int) -> None:
        for key in [key for key in self._names if key[1] == user]:
            self._names.pop(key, None)

    async def named(self, guild_id: int, card: Card) -> Card:
        """The card with a name in place of each mention."""
        texts = (card.text, *(section.text for section in card.sections))
        users = list({int(user) for text in texts for user in MENTION.findall(text)})
        if not users:
            return card
        names = dict(zip(users, await asyncio.gather(*(self._name(guild_id, user) for user in users)), strict=True))

        def fill(text: str) -> str:
            return MENTION.sub(lambda found: plain(names[int(found[1])]), text)

        sections = [replace(section, text=fill(section.text)) for section in card.sections]
        return replace(card, text=fill(card.text), sections=sections)

    async def _name(self, guild_id: int, user: int) -> str:
        if (name := self._names.get((guild_id, user))) is None:
            name = self._names[guild_id, user] = _NAMELESS.get(user) or await self._ask(guild_id, user)
        return name

    async def _ask(self, guild_id: int, user: int) -> str:
        guild = self._client.get_guild(guild_id)
        for fetch in (*([guild.fetch_member] if guild else ()), self._client.fetch_user):
            try:
                return (await fetch(user)).display_name
            except (discord.NotFound, discord.Forbidden):
                continue
        return "someone who has left"
