"""How any cog adds to `/realm show`: a page, a few figures on the first page, or a warning there.

@page("Treasury")
async def treasury(caller: Caller) -> Card: ...

@warning
def hunger(view: View) -> Iterator[str]:
    if view.realm.grain == 0:
        yield "The granaries are empty."
"""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, replace
from functools import wraps
from typing import Any, Literal, TypeVar, cast

from bot.text.buttons import MY_ORDERS, MY_REALM
from bot.text.card import Button, Card, Choice, Menu, Section
from bot.text.markup import packed
from bot.ui.actions import action
from bot.ui.caller import Caller
from engine.base.refusal import Refusal
from engine.core.view import View

Parent = Literal["realm", "orders"]
Lines = Callable[[View], Iterable[str]]
P = TypeVar("P", bound=Callable[[Caller], Awaitable[Card]])

# The pages that are opened most, or that cannot wait, have buttons. The rest share a menu, where new ones come last.
_BUTTONS = ("Treasury", "Provinces", "Officers", "Map", "Estate", "House", "Threads", "Deploy")
_MENU = (
    *("Constructions", "Research", "Propositions", "Advantages", "Armory", "Imports"),
    *("Diplomacy", "War", "Factions", "Matters", "Family", "Identity", "Trends"),
)


@dataclass(frozen=True)
class _Page:
    show: Callable[[Caller], Awaitable[Card]]
    when: Callable[[View], object]
    on: Parent


_pages: dict[str, _Page] = {}
_figures: dict[str, Lines] = {}
_warnings: list[Lines] = []


def page(label: str, *, when: Callable[[View], object] = lambda _: True, on: Parent = "realm") -> Callable[[P], P]:
    """Gives `/realm show` (or `/orders`) a page, offered only `when` it applies.

    It stacks on a command's handler, whose reply then leads back there too.
    """

    def register(show: P) -> P:
        if _pages.setdefault(label, _Page(show, when, on)).show is not show:
            raise ValueError(f"there is already a page called {label!r}")

        @wraps(show)
        async def leading_back(caller: Caller, *args: Any, **options: Any) -> Card:
            card = await show(caller, *args, **options)
            return _with_way_back(card, on) if caller.is_seated else card

        return cast(P, leading_back)

    return register


def figures(heading: str) -> Callable[[Lines], Lines]:
    """Gives the first page a short section of figures. With none it is left out."""
    return lambda fn: _figures.setdefault(heading, fn)


def warning(fn: Lines) -> Lines:
    """Each line that `fn` yields is something that needs attention before the next tick, and what to do about it."""
    _warnings.append(fn)
    return fn


def _offered(view: View, on: Parent) -> list[str]:
    places = {label: place for place, label in enumerate((*_BUTTONS, *_MENU))}
    labels = (label for label, page in _pages.items() if page.on == on and page.when(view))
    return sorted(labels, key=lambda label: (places.get(label, len(places)), label))


def page_buttons(view: View, on: Parent) -> list[Button]:
    return [Button(label, "page", label) for label in _offered(view, on) if on == "orders" or label in _BUTTONS]


def page_menu(view: View) -> Menu:
    return Menu("More of your realm", "page", [Choice(one) for one in _offered(view, "realm") if one not in _BUTTONS])


def figure_sections(view: View) -> list[Section]:
    sections = (Section(heading, packed(*fn(view))) for heading, fn in _figures.items())
    return [section for section in sections if section.text]


def warnings(view: View) -> list[str]:
    return [line for fn in _warnings for line in fn(view)]


@action("page")
async def _open(caller: Caller, label: str) -> Card:
    page = _pages.get(label)
    if page is None or not page.when(caller.view):
        raise Refusal(f"{label} is no longer part of this game.")
    return _with_way_back(await page.show(caller), page.on)


def _with_way_back(card: Card, on: Parent) -> Card:
    back = MY_REALM if on == "realm" else MY_ORDERS
    return replace(card, buttons=[*(button for button in card.buttons if button.route != back.route), back])
