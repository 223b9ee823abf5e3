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
from engine.base.optional import required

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
        # A menu keeps its pick until its message is edited, and picking the same again sends nothing.
        data: Any = interaction.data or {}
        self._holds_pick = data.get("component_type") == discord.ComponentType.select.value
        self.given = False

    @contextlib.asynccontextmanager
    async def in_time(self) -> AsyncIterator[None]:
        def defer() -> None:
            pending.append(asyncio.create_task(self._defer_in_turn()))

        pending: list[asyncio.Handle | asyncio.Task[None]] = [asyncio.get_running_loop().call_later(PATIENCE, defer)]
        try:
            yield
        finally:
            for each in pending:
                each.cancel()

    async def _defer_in_turn(self) -> None:
        async with self._turn:
            await self._defer()

    async def _defer(self) -> None:
        if not self._acknowledged:
            self._may_have_deferred = True  # It can arrive though no answer comes back.
            with contextlib.suppress(*UNREACHABLE):
                await self._interaction.response.defer(ephemeral=True, thinking=self._needs_a_new_message)
                self._deferred()

    @property
    def _needs_a_new_message(self) -> bool:
        return not (self._in_place or self._holds_pick)

    def _deferred(self) -> None:
        self._acknowledged, self._thinking = True, self._needs_a_new_message

    async def send(self, card: Card, stamp: Stamp, *, public: bool = False, replace: bool = True) -> None:
        async with self._turn:
            if card.picture or card.thumbnail or card.files:  # An upload alone can take the 3 seconds.
                await self._defer()
            try:
                await self._send(card, stamp, public, replace)
            except discord.HTTPException as error:
                if error.code != ALREADY_ACKNOWLEDGED or not self._may_have_deferred:
                    raise
                self._deferred()
                await self._send(card, stamp, public, replace)

    async def _send(self, card: Card, stamp: Stamp, public: bool, replace: bool) -> None:
        pages = messages(card, stamp)
        if self._holds_pick and (public or not (self._in_place and replace)):
            await self._clear_pick()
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

    async def open(self, form: Form, stamp: Stamp) -> bool:
        """False if it cannot be. A form must be the first answer, cannot answer a form, and would leave a pick held."""
        async with self._turn:
            if self._acknowledged or self._holds_pick or self._interaction.type is discord.InteractionType.modal_submit:
                return False
            await self._interaction.response.send_modal(modal(form, stamp, self._interaction.id))
            self._acknowledged = self.given = True
            return True

    async def _clear_pick(self) -> None:
        view = discord.ui.View.from_message(required(self._interaction.message), timeout=None)
        view.stop()
        await self._edit({"view": view})

    async def _edit(self, page: dict[str, Any]) -> None:
        if "files" in page:
            page["attachments"] = page.pop("files")
        if self._acknowledged:
            await self._interaction.edit_original_response(**page)
        else:
            await self._interaction.response.edit_message(**page)
        self._acknowledged, self._thinking, self._holds_pick = True, False, False
