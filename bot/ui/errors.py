"""The one place where a failure becomes a reply."""

import contextlib
import logging
from collections.abc import Callable

import aiohttp
import discord

from bot.service.channels import UNREACHABLE
from bot.service.ending import Ended
from bot.service.faults import TickFailed
from bot.service.games import NoGame
from bot.service.reading import Damaged
from bot.text.buttons import WAYS_TO_PLAY
from bot.text.card import Button, Card
from bot.text.markup import code
from bot.text.routing import Expired
from bot.ui.caller import Caller, HandledElsewhere
from bot.ui.reply import ALREADY_ACKNOWLEDGED
from engine.base.refusal import NoRealm, Refusal

log = logging.getLogger(__name__)

APOLOGY = "Sorry, something went wrong on my side. Check whether it took effect, then try again or tell the bot's host."
UNDELIVERED = "Discord did not take my answer. Check whether it took effect before you try again."

_PAST_CORRECTING = (NoGame, Damaged, Ended, Expired)


async def tell_failure(
    caller: Caller,
    error: Exception,
    doing: str,
    amend: Callable[[Card], Card] | None = None,
    again: Callable[[], list[Button]] = list,
) -> None:
    """Tells the caller once and privately, leaving the card that they pressed as it is.

    `again` makes the buttons with which to correct what was typed.
    """
    if isinstance(error, HandledElsewhere):
        return
    card = _failure(error, doing)
    if isinstance(error, Damaged) or not isinstance(error, Refusal):
        add_contact(card, caller)
    if isinstance(error, NoRealm):
        card.buttons = [WAYS_TO_PLAY]
    elif isinstance(error, Refusal) and not (isinstance(error, _PAST_CORRECTING) or caller.is_stale):
        card.buttons = again()
    # The interaction may be dead or Discord down, which is often the very failure; there is then nobody left to tell.
    with contextlib.suppress(*UNREACHABLE):
        await caller.show(amend(card) if amend else card, replace=False)


def add_contact(card: Card, caller: Caller) -> Card:
    """How to reach the bot's host, if they have said."""
    return card.add("To reach the bot's host", code(caller.bot.settings.host_contact))


def _failure(error: Exception, doing: str) -> Card:
    """A refusal is shown as it is worded. Anything else is logged, and none of its text reaches the player."""
    if isinstance(error, Refusal):
        return Card(text=str(error), tone="warning")
    if _is_discords_fault(error):
        log.warning("%s could not be answered: %r", doing, error)
        return Card(text=UNDELIVERED, tone="bad")
    log.error("%s failed", doing, exc_info=error)
    return error.card("The clock cannot move") if isinstance(error, TickFailed) else Card(text=APOLOGY, tone="bad")


def _is_discords_fault(error: Exception) -> bool:
    if isinstance(error, discord.HTTPException):
        return error.status != 400 or error.code == ALREADY_ACKNOWLEDGED  # Any other bad request is the bot's fault.
    return isinstance(error, aiohttp.ClientError)
