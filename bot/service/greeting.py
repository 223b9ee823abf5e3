"""What the bot says on joining a server that has no campaign."""

from contextlib import suppress

import discord

from bot.service import channels
from bot.service.render import message
from bot.service.stamps import Stamp
from bot.text import shared_routes
from bot.text.card import Card
from bot.text.markup import code, lines

_GREETING = Card(
    "Seneschal has arrived",
    lines(
        "I run a campaign in which each player rules a realm, and gives its orders over days.",
        f"To begin, someone with Manage Server uses {code('/game setup')} in the channel where its chronicle is to be "
        "posted, and becomes its GM. They need no rule book.",
    ),
    buttons=[shared_routes.help_page().button("Help")],
)


async def greet(guild: discord.Guild) -> None:
    """Only in the channel that the server keeps for such notices, if it has one and the bot may post there."""
    with suppress(channels.ChannelFault, *channels.UNREACHABLE):
        await channels.check(guild.system_channel, pictures=False).send(**message(_GREETING, Stamp()))
