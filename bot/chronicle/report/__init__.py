"""What a tick did to one realm, for its own eyes: one screen, and behind it pages that hold everything."""

from collections.abc import Callable

from bot.chronicle.report import opening, pages
from bot.chronicle.report.account import Account, concerning
from bot.chronicle.report.lines import moved, outcome
from bot.chronicle.report.opening import catching_up
from bot.text import shared_routes
from bot.text.buttons import MY_REALM, MY_TURN
from bot.text.card import Button, Card
from bot.text.routing import Link
from bot.text.shared_routes import ReportPage

__all__ = ["Account", "catching_up", "concerning", "moved", "outcome", "page_buttons", "report"]


def report(account: Account, page: ReportPage | None = None) -> Card:
    """One page or, if none is named or it is blank, the first screen."""
    card = pages.page(account, page) if page else None
    if not (card and card.sections):
        card, page = opening.opening(account), None
    card.buttons = page_buttons(account, page, lambda to: shared_routes.report(str(account.date), to))
    card.buttons += [MY_TURN, MY_REALM]
    return card


def page_buttons(account: Account, page: ReportPage | None, link: Callable[[ReportPage | None], Link]) -> list[Button]:
    """From one page to all the others."""
    others = [link(other).button(pages.LABELS[other]) for other in pages.filled(account) if other != page]
    return [link(None).button("Summary"), *others] if page else others
