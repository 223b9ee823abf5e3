"""What the page's own controls do: they stand in for the rest of a group, so that one person can play alone."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any

from simcord import ChannelHandle

from bot.app import Seneschal
from bot.host.practice import cards, sixth_year
from bot.host.practice.server import Server, Spot
from bot.model.campaign import Campaign, CampaignHeader
from bot.model.change import Change
from bot.service import render, servers, ticks
from bot.service.faults import TickFailed
from bot.service.games import NoGame
from bot.service.stamps import Stamp
from bot.text.card import Card
from bot.text.markup import plain
from engine.base.calendar import Span
from engine.base.refusal import Refusal
from engine.core.view import View

log = logging.getLogger(__name__)

_REALMS = {"Ann": "Aldmark", "Bob": "Brennor"}
_WORLDS_TRIED = 3


class Table:
    def __init__(self, bot: Seneschal, server: Server, notice: str = "") -> None:
        self.bot, self.server = bot, server
        self.notice = notice  # What the page says above its buttons, until the next press.
        self._ann, self._gm = server.people["Ann"], server.people["GM"]
        self._headers: list[CampaignHeader] = []
        self._presses: dict[str, Callable[[Spot], Awaitable[Spot]]] = {
            "home": self._go_home,
            "season": self._next_season,
            "sixth-year": self._open_sixth_year,
            "welcome": self._welcome,
            "afresh": self._start_afresh,
            "nothing": self._start_from_nothing,
        }

    async def lay(self) -> None:
        """Begin a game, unless there is one to go on with or the GM has cleared the table on purpose."""
        server, start = self.server, Spot(self._ann, self.server.chronicle)
        await self.catch_up()
        if server.sixth_year.id in server.unfinished:
            await self._clear(server.sixth_year)
        if server.chronicle.id in server.unfinished or not (server.messages(start) or self._campaign(start)):
            await self._begin_first_game()
        elif not server.messages(start):
            await self._welcome(start)

    async def catch_up(self) -> None:
        """To be called after anything is done at the table."""
        self._headers = list((await self.bot.games.store.headers(self.server.guild.id)).values())
        self.server.save_any_news()

    def last_spot(self) -> Spot:
        """Where Ann last saw something posted."""
        spots = [Spot(self._ann, place) for place in self.server.places(self._ann)]
        return max(spots, key=lambda spot: max((one.id for one in self.server.messages(spot)), default=0))

    def controls(self, at: Spot) -> dict[str, Any]:
        """What the page's bars show."""
        server, header = self.server, self._campaign(at)
        places = [
            {"id": str(place.id), "name": place.name, "channel": str(server.parent_of(place.id) or place.id)}
            for place in server.places(at.person)
            if place.id != server.sixth_year.id or self._has_sixth_year()
        ]
        return {
            "seats": {str(person.id): _seat_name(name, person.id, header) for name, person in server.people.items()},
            "places": places,
            "home": "My realm" if header and at.person.id in header.seats else "Help",
            "inSixthYear": server.sixth_year.id in (at.place.id, server.parent_of(at.place.id)),
            "notice": self.notice,
        }

    async def press(self, button: str, at: Spot) -> Spot:
        """Returns where the page is to go."""
        try:
            at = await self._presses[button](at)
        except Refusal as refusal:
            self.notice = plain(str(refusal))
        except Exception:
            log.exception("The practice table could not do %r", button)
            self.notice = "That met a fault, whose cause is in the terminal. Please try again."
        else:
            self.notice = ""
        await self.bot.outbox.sent()
        return at

    async def _go_home(self, at: Spot) -> Spot:
        header = self._campaign(at)
        await at.person.slash(at.place, "realm show" if header and at.person.id in header.seats else "help")
        return at

    async def _next_season(self, at: Spot) -> Spot:
        if (header := self._campaign(at)) is None:
            raise NoGame

        async def advance(change: Change) -> None:
            for user, seat in change.campaign.seats.items():
                if user != at.person.id and not seat.heard:
                    seat.away = seat.ready = True
            await ticks.take(self.bot.games, change, Span.SEASON)
            change.log(self._gm.id, f"advanced the clock to {change.play.game.date}")

        self.notice = "Playing the season…"
        try:
            await self.bot.games.apply(header.id, advance)
        except TickFailed as failure:
            log.exception("A tick failed")
            await self._post(at, failure.card("The clock has not moved"))
            return at
        return Spot(at.person, self.server.place(header.channel, at.person))

    async def _open_sixth_year(self, _: Spot) -> Spot:
        at = Spot(self._ann, self.server.sixth_year)
        if self._has_sixth_year() and self._campaign(at):
            return at

        def report(campaign: Campaign) -> None:
            self.notice = f"The steward is playing five years: {campaign.game.date.season_name}"

        self.notice = "Making a world…"
        with self.server.setting_up(at.place):
            for _attempt in range(_WORLDS_TRIED):
                campaign = await sixth_year.play(self.bot.games, await self._begin(at.place), self._ann.id, report)
                await self.bot.outbox.sent()
                if sixth_year.is_ripe(campaign, self._ann.id):
                    break
            await self.catch_up()
            onlooker = View(campaign.game, campaign.rules, None)
            await self._post(at, cards.handover(onlooker, campaign.seats[self._ann.id].realm))
        return at

    async def _welcome(self, _: Spot) -> Spot:
        at = Spot(self._ann, self.server.chronicle)
        await self._post(at, cards.welcome())
        return at

    async def _start_afresh(self, _: Spot) -> Spot:
        self.notice = "Making a world…"
        await self._clear(self.server.sixth_year)
        await self._begin_first_game()
        return Spot(self._ann, self.server.chronicle)

    async def _start_from_nothing(self, _: Spot) -> Spot:
        at = Spot(self._gm, self.server.chronicle)
        await self._gm.slash(at.place, "game delete" if self._campaign(at) else "help")
        return at

    async def _begin_first_game(self) -> None:
        def leave_to_the_steward(change: Change) -> None:
            for user, seat in change.campaign.seats.items():
                seat.away = seat.ready = user != self._ann.id
                seat.heard = False

        channel = self.server.chronicle
        with self.server.setting_up(channel):
            await self.bot.games.change(await self._begin(channel), leave_to_the_steward)
            await self._welcome(Spot(self._ann, channel))

    async def _begin(self, channel: ChannelHandle) -> int:
        """A new campaign in place of the channel's last, with two realms and nothing posted. Returns its id."""
        await self._clear(channel)
        await self._gm.slash(channel, "game setup")
        for player, realm in _REALMS.items():
            await self.server.people[player].slash(channel, "realm found", name=realm)
        self.server.empty(channel)
        await self.catch_up()
        if (header := self._campaign(Spot(self._gm, channel))) is None:
            raise NoGame
        return header.id

    async def _clear(self, channel: ChannelHandle) -> None:
        await self.catch_up()
        for header in self._headers:
            if channel.id in (header.channel, self.server.parent_of(header.channel)):
                await self.bot.games.erase(header.id, None)
        self.server.empty(channel)
        await self.catch_up()

    async def _post(self, at: Spot, card: Card) -> None:
        header = self._campaign(at)
        for page in render.messages(card, Stamp(header.id, header.serial) if header else Stamp()):
            await self.bot.get_partial_messageable(at.place.id).send(**page)

    def _campaign(self, at: Spot) -> CampaignHeader | None:
        return servers.owner_of(self._headers, at.place.id, self.server.parent_of(at.place.id))

    def _has_sixth_year(self) -> bool:
        at = Spot(self._gm, self.server.sixth_year)
        return at.place.id not in self.server.unfinished and bool(self._campaign(at) or self.server.messages(at))


def _seat_name(name: str, user: int, header: CampaignHeader | None) -> str:
    if seat := header and header.seats.get(user):
        return f"{name} · {plain(seat.realm_name)}" + (" (steward)" if seat.away else "")
    return name if name == "GM" else f"{name} · no realm"
