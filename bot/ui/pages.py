"""How any cog adds to `/realm show`: a page behind a button, a few figures on the first page, or a warning there.

@page("Treasury")
async def treasury(caller: Caller) -> Card: ...

@warning
def hunger(view: View) -> Iterator[str]:
    if view.realm.grain == 0:
        yield "The granaries are empty."
"""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from bot.text.card import Button, Card, Section
from bot.text.markup import lines
from bot.ui.actions import action
from bot.ui.caller import Caller
from engine.refusal import Refusal
from engine.view import View

Parent = Literal["realm", "orders"]
Lines = Callable[[View], Iterable[str]]
P = TypeVar("P", bound=Callable[[Caller], Awaitable[Card]])


@dataclass(frozen=True)
class _Page:
    show: Callable[[Caller], Awaitable[Card]]
    when: Callable[[View], object]
    on: Parent


_pages: dict[str, _Page] = {}
_figures: dict[str, Lines] = {}
_warnings: list[Lines] = []


def page(label: str, *, when: Callable[[View], object] = lambda _: True, on: Parent = "realm") -> Callable[[P], P]:
    """Gives `/realm show` (or `/orders`) a button, shown only `when` it applies. It stacks on a command's handler."""

    def register(show: P) -> P:
        if _pages.setdefault(label, _Page(show, when, on)).show is not show:
            raise ValueError(f"there is already a page called {label!r}")
        return show

    return register


def figures(heading: str) -> Callable[[Lines], Lines]:
    """Gives the first page a short section, one figure to a line. With no lines it is left out."""
    return lambda fn: _figures.setdefault(heading, fn)


def warning(fn: Lines) -> Lines:
    """Each line that `fn` yields is something that needs attention before the next tick, and what to do about it."""
    _warnings.append(fn)
    return fn


def page_buttons(view: View, on: Parent) -> list[Button]:
    return [Button(label, "page", label) for label, page in sorted(_pages.items()) if page.on == on and page.when(view)]


def figure_sections(view: View) -> list[Section]:
    sections = (Section(heading, lines(*fn(view)), inline=True) for heading, fn in _figures.items())
    return [section for section in sections if section.text]


def warnings(view: View) -> list[str]:
    return [line for fn in _warnings for line in fn(view)]


@action("page")
async def _open(caller: Caller, label: str) -> Card:
    page = _pages.get(label)
    if page is None or not page.when(caller.view):
        raise Refusal(f"{label} is no longer part of this game.")
    card = await page.show(caller)
    back = Button("My realm", "realm") if page.on == "realm" else Button("Orders", "orders")
    return replace(card, buttons=[*(button for button in card.buttons if button.route != back.route), back])
