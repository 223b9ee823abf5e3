"""Whoever used a command, a button, a menu or a form."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Any, TypeVar

import discord

from bot.model.campaign import Campaign, CampaignHeader
from bot.model.change import Change
from bot.model.seating import Seat
from bot.service import images
from bot.service.channels import UNREACHABLE
from bot.service.games import NoGame
from bot.service.reading import Damaged, opened
from bot.service.stamps import Stamp
from bot.store.former_gms import Gms
from bot.text.card import Card
from bot.text.dialect import Dialect
from bot.text.markup import code, lines, plain
from bot.ui import whereabouts
from bot.ui.aftermath import Aftermath
from bot.ui.reply import Reply
from bot.ui.services import BotWithServices
from bot.ui.whereabouts import Scope
from engine.base.optional import required
from engine.base.refusal import NoRealm, Refusal
from engine.core.play import Play
from engine.core.view import View
from engine.state.game import Game
from engine.state.realm import Realm
from engine.state.setting import Setting

T = TypeVar("T")

# Stands between a suggestion and its note. No name holds an en space.
NOTE = "\u2002·"
_HANDLED_KEPT = 16


class HandledElsewhere(Exception):
    """While two processes serve one shard, Discord gives every interaction to both. The first to save answers it."""


def as_typed(text: str) -> str:
    """An option's text without marks, and without the note that comes along when a suggestion is pasted or edited."""
    return plain(text).partition(NOTE)[0].strip()


class Caller:
    """Every handler's first argument. Asking it for what is not there (a game, a seat) refuses with the way out."""

    def __init__(self, interaction: discord.Interaction[Any], pressed: Stamp | None = None, *, lasting: bool = False):
        self.interaction = interaction
        self.bot: BotWithServices = interaction.client
        self.id = interaction.user.id
        self.name = plain(interaction.user.display_name)
        self.reply = Reply(interaction)
        self.options: dict[str, Any] = dict(iter(interaction.namespace))  # A command's.
        self.pressed_serial = pressed.serial if pressed and not lasting else None
        self._pressed = pressed or Stamp()
        # The seats, channels and schedule can be read even when the game is damaged, so a GM can still mend it.
        self.header: CampaignHeader | None = None
        self._document = ""
        self._task = required(asyncio.current_task())
        self._setting: Setting | None = None  # the document's, once it has been asked for
        self.former_gms: Gms | None = None  # Only where a deleted campaign may be brought back.
        self._has_saved = False
        self._notes: list[str] = []  # for the next private card
        self._unlogged_look: str | None = None

    async def admit(self, *, gm: bool, scope: Scope = "campaign") -> None:
        """What comes before every handler."""
        self.bot.throttle.admit(self.id)
        self.bot.members.meet(self.interaction.guild_id or 0, self.interaction.user)
        await self._find_campaign(scope, gm)
        self._check_not_handled(self.header)
        if self._has_outlived_its_campaign:
            raise Refusal(f"That has expired, so nothing was changed. {code('/help')} shows what you can do now.")
        if gm:
            self.require_gm()
            self._pressed = Stamp(self._pressed.campaign_id)  # A GM's control names its realm, if it has one.
        self._check_seat(self.header)

    def _check_seat(self, header: CampaignHeader | None) -> None:
        if header and not self._has_saved and not self._pressed.suits(header, self.id):
            raise Refusal(
                f"That was for a realm that you do not play now, so nothing was changed. {code('/help')} shows what "
                "you can do."
            )

    def go_behind_the_screen(self, did: str) -> None:
        """The answer may hold secrets, even as a refusal. If this GM plays and logs nothing else, `did` is logged."""
        self._unlogged_look = did if self.header and self.id in self.header.seats else None

    async def log_any_look(self) -> None:
        """Before every answer, logs what `go_behind_the_screen` noted."""
        did, self._unlogged_look = self._unlogged_look, None
        if did and self.has_game:
            await self.bot.games.change(self.campaign_id, lambda change: change.log(self.id, did))

    async def turn_to(self, campaign_id: int) -> None:
        """From here on the caller means this campaign, as it is now saved, or none if the server has no such."""
        found = await self.bot.games.store.load(campaign_id)
        self.header, self._document = found if found and found[0].guild_id == self.guild_id else (None, "")
        self._setting = None

    async def campaigns(self) -> list[CampaignHeader]:
        """All of this server's."""
        return list((await self.bot.games.store.headers(self.guild_id)).values())

    async def other_campaigns(self) -> list[CampaignHeader]:
        return [header for header in await self.campaigns() if header.id != self.stamp.campaign_id]

    async def _find_campaign(self, scope: Scope, gm: bool) -> None:
        """A control means its own campaign. If that is gone, its successor only shows the way on: no handler runs."""
        if self._pressed.campaign_id:
            await self.turn_to(self._pressed.campaign_id)
            if self.header is None and (successor := whereabouts.here(self.interaction, await self.campaigns())):
                await self.turn_to(successor.id)
        elif scope != "server":
            headers, documents = await self.bot.games.store.headers_and_first(self.guild_id)
            if not headers or (scope == "restoring" and not whereabouts.here(self.interaction, headers)):
                former = await self.bot.games.former_gms.of(self.guild_id)
                self.former_gms = whereabouts.vacated(self.interaction, former, anywhere=not headers)
            if not self.former_gms and (header := whereabouts.meant(self.interaction, headers, gm=gm)):
                if header.id in documents:
                    self.header, self._document = header, documents[header.id]
                else:
                    await self.turn_to(header.id)

    @property
    def _has_outlived_its_campaign(self) -> bool:
        return self._pressed.campaign_id not in (0, self.stamp.campaign_id)

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal("Games are played in a server. Use this there.")
        return self.interaction.guild_id

    @property
    def campaign_id(self) -> int:
        if self.header is None:
            raise NoGame
        return self.header.id

    @property
    def upload_owner(self) -> int:
        return self.header.id if self.header else self.interaction.channel_id or self.guild_id

    @property
    def has_game(self) -> bool:
        try:
            return bool(self.campaign)
        except (NoGame, Damaged):
            return False

    @property
    def campaign(self) -> Campaign:
        """The campaign as it stood when the caller came, or after their last change. It holds every secret.

        Other callers read the same game, so it is altered only through `change`, and no part of it may be kept
        once the handler has returned.
        """
        if self.header is None:
            raise NoGame
        if self._task.done():  # Something has outlived the handler, and a change may have taken its game.
            return opened(self.header, self._document)
        if not isinstance(self.header, Campaign):  # Reading the game is much of a command's cost, so it waits.
            self.header = self.bot.games.shared.opened(self.header, self._document, self._task)
        return self.header

    @property
    def dialect(self) -> Dialect:
        """Most groups keep the game's own words, and the game need not be opened to learn that."""
        if self.header and not isinstance(self.header, Campaign):
            self._setting = self._setting or self.bot.games.shared.setting(self.header, self._document)
            if not (unchanged := Dialect(self._setting)):
                return unchanged
        return Dialect.of(self.campaign.game) if self.has_game else Dialect()

    @property
    def stamp(self) -> Stamp:
        """What the controls of a private answer carry."""
        header = self.header
        return Stamp(header.id, header.serial).made_for(header, header.realm_of(self.id)) if header else Stamp()

    @property
    def is_stale(self) -> bool:
        """Whether the pressed control was made before the last tick, undo or import, or for another campaign."""
        return self._has_outlived_its_campaign or self.pressed_serial not in (None, self.stamp.serial)

    @property
    def is_seated(self) -> bool:
        return self.has_game and self.id in self.campaign.seats

    @property
    def seat(self) -> Seat:
        return self.seat_in(self.campaign)

    def seat_in(self, campaign: Campaign) -> Seat:
        if self.id not in campaign.seats:
            raise NoRealm
        return campaign.seats[self.id]

    def realm_in(self, change: Change) -> Realm:
        return change.play.game.realms[self.seat_in(change.campaign).realm]

    @property
    def view(self) -> View:
        """What the caller may know: their realm's view, or an onlooker's. Being a GM adds nothing to it."""
        return View(self.campaign.game, self.campaign.rules, self.seat.realm if self.is_seated else None)

    @property
    def manages_server(self) -> bool:
        return whereabouts.manages_server(self.interaction)

    @property
    def is_gm(self) -> bool:
        gms = self.header or self.former_gms
        return self.manages_server or bool(gms and whereabouts.runs(self.interaction, gms))

    def require_gm(self) -> None:
        if not self.is_gm:
            raise Refusal("Only a GM can do that: the head GM, or someone with the GM role or Manage Server.")

    def typed(self, option: str) -> str:
        """During autocomplete, what stands in another option of the command so far."""
        return "" if self.options.get(option) is None else as_typed(str(self.options[option]))

    async def change(self, fn: Callable[[Change], T], upsets: Callable[[T], Iterable[str]] | None = None) -> T:
        """Changes the campaign, all or nothing. `fn` may be run again, so it must touch nothing but the change.

        If its result shows what it did to the waiting orders, `upsets` words that, and they are not reckoned again.
        """
        notes: list[str] = []

        def claimed(change: Change) -> tuple[T, Change]:
            self._claim(change)
            change.writer, aftermath = self.id, Aftermath(change, self.id, reckon=not upsets)
            result = fn(change)
            notes[:] = [*aftermath.notes(), *(upsets(result) if upsets else ())]
            return result, change

        result = await self._saving(self.bot.games.change(self.campaign_id, claimed, self.pressed_serial))
        self._notes += notes
        return result

    async def apply(self, work: Callable[[Change], Awaitable[T]], if_damaged: Game | None = None) -> T:
        """`change`, for work that reads history or computes in a thread."""

        async def claimed(change: Change) -> tuple[T, Change]:
            self._claim(change)
            return await work(change), change

        return await self._saving(
            self.bot.games.apply(self.campaign_id, claimed, self.pressed_serial, None, if_damaged)
        )

    async def _saving(self, saving: Awaitable[tuple[T, Change]]) -> T:
        try:
            result, change = await saving
        except Exception:
            await self.turn_to(self.campaign_id)
            self._check_not_handled(self.header)
            raise
        self.header, self.pressed_serial, self._has_saved = change.campaign, None, True
        self._document = change.document
        if change.logged:
            self._unlogged_look = None
        return result

    def _claim(self, change: Change) -> None:
        self._check_not_handled(change.campaign)
        self._check_seat(change.campaign)
        if seat := change.campaign.seats.get(self.id):
            seat.heard, seat.missed, seat.departed = True, 0, False
        handled = change.campaign.handled | {self.interaction.id: change.now}
        change.campaign.handled = dict(list(handled.items())[-_HANDLED_KEPT:])

    def _check_not_handled(self, header: CampaignHeader | None) -> None:
        # Only a process that ran beside this one can have had the same interaction.
        when = header.handled.get(self.interaction.id) if header else None
        if when and when > self.bot.started and not self._has_saved:
            raise HandledElsewhere

    async def play(self, fn: Callable[[Play, Realm], T]) -> T:
        """A change to the game by the caller's realm: `await caller.play(lambda play, realm: rename(play, realm))`."""
        return await self.change(lambda change: fn(change.play, self.realm_in(change)))

    async def show(self, card: Card, *, public: bool = False, replace: bool = True) -> None:
        """Answers. After a press on a private card the answer takes that card's place, unless `replace` is off."""
        await self.log_any_look()
        if self._notes and not public:
            card, self._notes = card.noting(lines(*self._notes)), []
        card = await images.illustrated(self.bot.games.assets, self.stamp.campaign_id, self.dialect.card(card))
        with suppress(*UNREACHABLE):  # A mention is better than no answer.
            card = await self.bot.members.named(self.interaction.guild_id or 0, card)
        await self.reply.send(card, Stamp(*self.stamp[:2]) if public else self.stamp, public=public, replace=replace)
