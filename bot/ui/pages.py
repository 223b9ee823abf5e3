"""The pages of `/realm show` and `/orders`. A feature lists its own in its manifest."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import wraps
from typing import Concatenate, ParamSpec

from bot.text import shared_routes
from bot.text.buttons import MY_ORDERS, MY_REALM
from bot.text.card import Button, Card, Choice, Menu
from bot.text.routing import PICKED, Expired
from bot.ui.caller import Caller
from bot.ui.wiring import Page, Spot, Wiring
from engine.base.refusal import Refusal

P = ParamSpec("P")
Show = Callable[Concatenate[Caller, P], Awaitable[Card]]


def leads_back(back: Button) -> Callable[[Show[P]], Show[P]]:
    """For a page that a command shows too, so that the command's reply ends with the same way back."""

    def decorate(show: Show[P]) -> Show[P]:
        @wraps(show)
        async def leading_back(caller: Caller, /, *args: P.args, **options: P.kwargs) -> Card:
            card = await show(caller, *args, **options)
            return _with_way_back(card, back) if caller.is_seated else card

        return leading_back

    return decorate


def page_buttons(caller: Caller, spot: Spot) -> list[Button]:
    return [shared_routes.page(page.id).button(page.label) for page in _offered(caller, spot)]


def page_menu(caller: Caller) -> Menu:
    choices = [Choice(page.label, page.id) for page in _offered(caller, "menu")]
    return shared_routes.page(PICKED).menu("More of your realm", choices)


async def open_page(caller: Caller, page_id: str) -> Card:
    page = Wiring.of(caller.bot).pages.get(page_id)
    if page is None:
        raise Expired
    if not page.when(caller.view):
        raise Refusal(f"{page.label} is no longer part of this game.")
    return _with_way_back(await page.show(caller), MY_ORDERS if page.spot == "orders" else MY_REALM)


def _offered(caller: Caller, spot: Spot) -> list[Page]:
    view = caller.view
    pages = (page for page in Wiring.of(caller.bot).pages.values() if page.spot == spot and page.when(view))
    return sorted(pages, key=lambda page: (page.place, page.label))


def _with_way_back(card: Card, back: Button) -> Card:
    return replace(card, buttons=[*(button for button in card.buttons if button.route != back.route), back])
