"""The one place where a failure becomes a reply."""

import contextlib
import logging

import discord

from bot.text.card import Card
from bot.ui.caller import Caller
from engine.refusal import Refusal

log = logging.getLogger(__name__)

APOLOGY = "Sorry, something went wrong on my side. Check whether it took effect, then try again or tell the bot's host."


def failure(error: Exception, doing: str) -> Card:
    """A refusal is shown as it is worded. Anything else is logged, and none of its text reaches the player."""
    if isinstance(error, Refusal):
        return Card(text=str(error), tone="warning")
    log.error("%s failed", doing, exc_info=error)
    return Card(text=APOLOGY, tone="bad")


async def tell(caller: Caller, card: Card) -> None:
    """Tells the caller privately, leaving the card that they pressed as it is."""
    # The interaction may be dead, which is often the very failure; there is then nobody left to tell.
    with contextlib.suppress(discord.NotFound):
        await caller.show(card, replace=False)
