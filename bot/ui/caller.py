"""Whoever used a command, a button, a menu or a form."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import discord

from bot.campaign import Campaign, Seat
from bot.change import Change
from bot.text.card import Card
from bot.text.markup import code, plain
from bot.ui.reply import Reply
from engine.play import Play
from engine.refusal import Refusal
from engine.view import View

if TYPE_CHECKING:
    from bot.app import Seneschal

T = TypeVar("T")

# Stands between a suggestion and its note. No name holds an en space.
NOTE = "\u2002·"


def as_typed(text: str) -> str:
    """An option's text without marks, and without the note that comes along when a suggestion is pasted or edited."""
    return plain(text).partition(NOTE)[0].strip()


class Caller:
    """Every handler's first argument. Asking it for what is not there (a game, a seat) refuses with the way out."""

    def __init__(self, interaction: discord.Interaction[Any], serial: int | None = None):
        self.interaction = interaction
        self.bot: Seneschal = interaction.client
        self.id = interaction.user.id
        self.name = plain(interaction.user.display_name)
        self.reply = Reply(interaction)
        self._serial = serial
        self._campaign: Campaign | None = None

    async def load(self, *, gm: bool = False) -> None:
        self._campaign = await self.bot.games.find(self.guild_id)
        if gm:
            self.require_gm()

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal("Games are played in a server. Use this there.")
        return self.interaction.guild_id

    @property
    def has_game(self) -> bool:
        return self._campaign is not None

    @property
    def campaign(self) -> Campaign:
        """The campaign as it stood when the caller came, or after their last change. It holds every secret."""
        if self._campaign is None:
            raise Refusal(f"This server has no game yet. Someone with Manage Server starts one: {code('/game setup')}.")
        return self._campaign

    @property
    def serial(self) -> int:
        return self._campaign.serial if self._campaign else 0

    @property
    def is_stale(self) -> bool:
        """Whether the pressed control was made before the last tick, undo or import."""
        return self._serial is not None and self._serial != self.serial

    @property
    def is_seated(self) -> bool:
        return self.has_game and self.id in self.campaign.seats

    @property
    def seat(self) -> Seat:
        return self.seat_in(self.campaign)

    def seat_in(self, campaign: Campaign) -> Seat:
        if self.id not in campaign.seats:
            raise Refusal(
                f"You have no realm yet. Make one with {code('/realm found')}, or ask a player to invite you."
            )
        return campaign.seats[self.id]

    @property
    def view(self) -> View:
        """What the caller may know: their realm's view, or an onlooker's. Being a GM adds nothing to it."""
        return View(self.campaign.game, self.campaign.rules, self.seat.realm if self.is_seated else None)

    @property
    def manages_server(self) -> bool:
        return self.interaction.permissions.manage_guild or self.interaction.permissions.administrator

    @property
    def is_gm(self) -> bool:
        if self.manages_server or self._campaign is None:
            return self.manages_server
        user, role = self.interaction.user, self._campaign.gm_role
        has_role = role is not None and isinstance(user, discord.Member) and user.get_role(role) is not None
        return has_role or self.id == self._campaign.founder

    def require_gm(self) -> None:
        if not self.is_gm:
            raise Refusal("Only a GM can do that: whoever set the game up, has the GM role, or has Manage Server.")

    def typed(self, option: str) -> str:
        """During autocomplete, what stands in another option of the command so far."""
        return as_typed(str(self.interaction.namespace[option])) if option in self.interaction.namespace else ""

    async def change(self, fn: Callable[[Change], T]) -> T:
        """Changes the campaign, all or nothing. `fn` may be run again, so it must touch nothing but the change."""
        try:
            result = await self.bot.games.change(self.guild_id, fn, serial=self._serial)
            self._serial = None
            return result
        finally:
            await self.load()

    async def play(self, fn: Callable[[Play, str], T]) -> T:
        """A change to the game by the caller's realm: `await caller.play(lambda play, realm: rename(play, realm))`."""
        return await self.change(lambda change: fn(change.play, self.seat_in(change.campaign).realm))

    async def show(self, card: Card, *, public: bool = False, replace: bool = True) -> None:
        """Answers. After a press on a private card the answer takes that card's place, unless `replace` is off."""
        await self.reply.send(card, self.serial, public=public, replace=replace)
