"""A GM looking through a realm's eyes. The realm's own cards are drawn by its own handlers, so nothing can differ."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

from bot.model.campaign import Campaign
from bot.model.change import Change
from bot.model.seating import Seat
from bot.text import shared_routes
from bot.text.card import Card
from bot.text.markup import lines
from bot.text.routing import unroute
from bot.ui.actions import give, perform
from bot.ui.caller import Caller
from cogs.gm import routes
from cogs.story import routes as story_routes
from engine.base.refusal import Refusal
from engine.state.game import Game

T = TypeVar("T")

_REPORT, _REALM = shared_routes.report.name, shared_routes.realm.name
_ONLY_READ = {_REPORT, _REALM, shared_routes.page.name, shared_routes.orders.name, story_routes.inbox.name}
_ONLY_LOOKING = "You are only looking, so nothing was changed."


class StandIn(Caller):
    def __init__(self, gm: Caller, realm: str) -> None:
        vars(self).update(vars(gm))
        self._realm = realm

    async def look(self, action: str, *args: str) -> None:
        if action not in _ONLY_READ or self._realm not in self.campaign.game.realms:
            raise Refusal(_ONLY_LOOKING)
        await give(self, await perform(self, [action, *args], {}))

    @property
    def is_seated(self) -> bool:
        return True

    def seat_in(self, campaign: Campaign) -> Seat:
        return next((campaign.seats[user] for user in campaign.players(self._realm)), Seat(realm=self._realm))

    async def change(self, fn: Callable[[Change], T], upsets: object = None) -> T:
        raise Refusal(_ONLY_LOOKING)

    async def apply(self, work: Callable[[Change], Awaitable[T]], if_damaged: Game | None = None) -> T:
        raise Refusal(_ONLY_LOOKING)

    async def show(self, card: Card, *, public: bool = False, replace: bool = True) -> None:
        await super().show(self._looking_at(card), replace=replace)

    def _looking_at(self, card: Card) -> Card:
        """Its buttons go on looking, and those that would act are left out."""
        links = {tuple(unroute(button.route)): button.label for button in card.buttons}
        links |= {(*unroute(menu.route), one.value): one.label for menu in card.menus for one in menu.choices}
        links = {route: label for route, label in links.items() if route[0] in _ONLY_READ}
        links |= {(_REPORT,): "Report", (_REALM,): "Realm"}
        buttons = [routes.as_realm(self._realm, *route).button(label) for route, label in links.items()]
        footer = lines(card.footer, f"As the players of {self.view.realm.name} see it")
        return replace(card, buttons=buttons, menus=[], footer=footer)
