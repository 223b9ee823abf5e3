"""Answering one interaction: in time, and in front of the right eyes."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from typing import Any

import discord

from bot.service.channels import UNREACHABLE
from bot.service.render import messages
from bot.service.stamps import Stamp
from bot.text.card import Card
from bot.text.forms import Form
from bot.ui.forms import modal
from engine.base.refusal import Refusal

# Discord drops an interaction that is not acknowledged within 3 seconds, travel included.
PATIENCE = 1.5
ALREADY_ACKNOWLEDGED = 40060


class Reply:
    """A quick answer is sent directly. A slow one is deferred, and always privately: a deferral's visibility cannot
    be changed afterwards, and what follows it may be a refusal or a secret.
    """

    def __init__(self, interaction: discord.Interaction[Any]):
        self._interaction = interaction
        self._turn = asyncio.Lock()
        self._acknowledged = False
        self._thinking = False
        self._may_have_deferred = False
        # Only the presser can see a private message, so the answer may take its place.
        self._in_place = interaction.message is not None and interaction.message.flags.ephemeral
        self.given = False

    @contextlib.asynccontextmanager
    async def in_time(self) -> AsyncIterator[None]:
        timer = asyncio.create_task(self._defer_later())
        try:
            yield
        finally:
            timer.cancel()

    async def _defer_later(self) -> None:
        await asyncio.sleep(PATIENCE)
        async with self._turn:
            if not self._acknowledged:
                self._may_have_deferred = True  # It can arrive though no answer comes back.
                with contextlib.suppress(*UNREACHABLE):
                    await self._interaction.response.defer(ephemeral=True, thinking=not self._in_place)
                    self._deferred()

    def _deferred(self) -> None:
        self._acknowledged, self._thinking = True, not self._in_place

    async def send(self, card: Card, stamp: Stamp, *, public: bool = False, replace: bool = True) -> None:
        async with self._turn:
            try:
                await self._send(card, stamp, public, replace)
            except discord.HTTPException as error:
                if error.code != ALREADY_ACKNOWLEDGED or not self._may_have_deferred:
                    raise
                self._deferred()
                await self._send(card, stamp, public, replace)

    async def _send(self, card: Card, stamp: Stamp, public: bool, replace: bool) -> None:
        pages = messages(card, stamp)
        if public and self._thinking:
            await self._edit(messages(Card(text="Posted below."), stamp)[0])
        for page in pages:
            if self._thinking or (self._in_place and replace and not public):
                await self._edit(page)
            elif self._acknowledged:
                await self._interaction.followup.send(**page, ephemeral=not public)
            else:
                await self._interaction.response.send_message(**page, ephemeral=not public)
            self._in_place = False
            self._acknowledged = self.given = True

    async def open(self, form: Form, stamp: Stamp) -> None:
        async with self._turn:
            if self._acknowledged:
                raise Refusal("The form took too long to open. Please try once more.")
            await self._interaction.response.send_modal(modal(form, stamp))
            self._acknowledged = self.given = True

    async def _edit(self, page: dict[str, Any]) -> None:
        page["attachments"] = page.pop("files")
        if self._acknowledged:
            await self._interaction.edit_original_response(**page)
        else:
            await self._interaction.response.edit_message(**page)
        self._acknowledged, self._thinking = True, False
