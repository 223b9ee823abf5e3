"""All that one bot has been given by its features, beside their commands."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import KW_ONLY, dataclass, field
from datetime import datetime
from typing import Any, Literal

from bot.text.card import Card
from bot.text.explanations import Explanation
from bot.text.forms import Form
from bot.text.routing import Route
from bot.ui.caller import Caller
from bot.ui.drafts import Drafts
from bot.ui.whereabouts import Scope
from engine.core.view import View

Response = Card | Form | None
Handler = Callable[..., Awaitable[Response]]
Lines = Callable[[View], Iterable[str]]
Spot = Literal["menu", "button", "orders"]


@dataclass(frozen=True)
class Action:
    """A route and its handler."""

    route: Route[...]
    handler: Handler
    stale: Callable[[Caller], Card] | None = None
    scope: Scope = "campaign"


@dataclass(frozen=True)
class Held:
    """A command that waits to be told which campaign it is for."""

    at: datetime
    run: Callable[[Caller], Awaitable[Response]]


@dataclass(frozen=True)
class Page:
    """Offered only `when` it applies: in the realm sheet's menu, as one of its buttons, or as a button of `/orders`.

    Buttons are for the pages that are opened most, or that cannot wait. A page with no `place` comes last.
    """

    id: str
    label: str
    show: Callable[[Caller], Awaitable[Card]]
    _: KW_ONLY
    when: Callable[[View], object] = lambda _: True
    spot: Spot = "menu"
    place: int = 1000


@dataclass
class Wiring:
    actions: dict[str, Action] = field(default_factory=dict)
    pages: dict[str, Page] = field(default_factory=dict)
    figures: list[tuple[str, Lines]] = field(default_factory=list)
    warnings: list[Lines] = field(default_factory=list)
    reminders: list[Lines] = field(default_factory=list)
    explanations: list[Explanation] = field(default_factory=list)
    held: dict[tuple[int, int], Held] = field(default_factory=dict)  # By user and interaction, oldest first.
    drafts: Drafts = field(default_factory=Drafts)

    @staticmethod
    def of(bot: Any) -> "Wiring":
        wiring: Wiring = bot.wiring
        return wiring

    def attention(self, view: View) -> list[str]:
        """What is amiss in the reader's realm, and then what time is running out for."""
        return [line for warn in (*self.warnings, *self.reminders) for line in warn(view)]

    def forget(self, user: int) -> None:
        """Drop all that they were in the middle of."""
        self.held = {key: command for key, command in self.held.items() if key[0] != user}
        self.drafts.forget(user)

    def add_action(self, action: Action) -> None:
        if self.actions.setdefault(action.route.name, action) is not action:
            raise ValueError(f"the route {action.route.name!r} already has a handler")

    def add_page(self, page: Page) -> None:
        if self.pages.setdefault(page.id, page) is not page:
            raise ValueError(f"there is already a page {page.id!r}")
