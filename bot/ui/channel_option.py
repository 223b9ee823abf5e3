"""A command's option that names a channel or a thread to post in."""

from typing import TYPE_CHECKING, Any

import discord
from discord import AppCommandOptionType, ChannelType, app_commands

from bot.service import channels
from bot.service.channels import ChannelFault, Postable
from engine.base.refusal import Refusal


class _Unresolved(app_commands.Transformer):
    """discord.py looks only in its cache, which lacks archived threads and private ones that the bot is not in."""

    @property
    def type(self) -> AppCommandOptionType:
        return AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[ChannelType]:
        threads = [ChannelType.news_thread, ChannelType.private_thread, ChannelType.public_thread]
        return [ChannelType.text, ChannelType.news, *threads]

    async def transform(self, interaction: discord.Interaction[Any], value: Any, /) -> Any:
        return value


if TYPE_CHECKING:
    ChosenChannel = Postable
else:
    ChosenChannel = app_commands.Transform[Postable, _Unresolved]


async def reached(interaction: discord.Interaction[Any], value: object) -> object:
    """An option's value, with a `ChosenChannel` fetched. That can be slow or refused, so it waits for the handler."""
    if not isinstance(value, app_commands.AppCommandChannel | app_commands.AppCommandThread):
        return value
    try:
        return await channels.reach(channels.joined(interaction), value.id, pictures=True)
    except ChannelFault as fault:
        raise Refusal(f"{fault} Mend that in the channel's settings, or name another channel.") from None
