"""Changes to figures as a sentence, for a report's first screen. The pages behind it keep the ledger's own form."""

from collections.abc import Iterable

from bot.chronicle.report import books
from bot.text.markup import count, listed
from engine.base.phrases import capitalised
from engine.core.ledger import Changed
from engine.core.view import View
from engine.state.thread import THREAD_END

_MOST = 2


def sentence(changes: Iterable[Changed], view: View) -> str:
    """`Prosperity rose by 3 and Unrest in Greyford fell to 20.`, or nothing if no figure is other than it was."""
    said = listed(_clause(move, view) for move in books.net(changes)[:_MOST])
    return f"{capitalised(said)}." if said else ""


def _clause(move: Changed, view: View) -> str:
    whose, by = move.holder_name, move.after - move.before
    went = "rose" if by > 0 else "fell"
    match books.field(move):
        case "companies":
            return f"the {whose} {'gained' if by > 0 else 'lost'} {count(abs(by), 'company')}"
        case "mustering":
            return f"will be ready in {count(move.after, 'month')}"
        case "contract":
            return f"will serve for {count(move.after, 'month')}"
        case "stage":
            return f"the trouble {went} to {move.after} of {THREAD_END}"
        case "practice" | "growth" if move.label.endswith(points := " growth points"):
            return f"{whose} has {count(move.after, 'growth point')} in {move.label.removesuffix(points)}"
    own = move.holder == view.reader
    what = move.label if own else f"{move.label} {'in' if move.holder in view.lands else 'of'} {whose}"
    if not books.is_number(move):
        return f"{what} is now {move.now}"
    return f"{what} {went} by {abs(by)}" if own else f"{what} {went} to {move.now}"
