"""A tick that fails, and what it had in hand at the time. That may be a secret, so only a GM who asks is shown it."""

from dataclasses import dataclass
from traceback import walk_tb
from typing import TypeVar

from bot.text import shared_routes
from bot.text.card import Card
from engine.base.calendar import Span
from engine.gm.catalogue import tables
from engine.rules import Rules, load_rules
from engine.rules.row import Row
from engine.state.decisions import Decision
from engine.state.orders import Order
from engine.state.realm import Realm
from engine.state.steps import Step

T = TypeVar("T")


class TickFailed(Exception):
    """The engine raised its `__cause__`."""

    def __init__(self, span: Span) -> None:
        self.span = span

    def card(self, title: str, afterwards: str = "") -> Card:
        text = f"The tick met a fault, so the game stands as it was, orders and all. {afterwards}"
        button = shared_routes.tick_fault(self.span).button("Find the cause (GM)", style="primary")
        return Card(title, text.strip(), buttons=[button], tone="bad")


@dataclass
class InHand:
    step: Step | None
    realm: Realm | None
    order: Order | None
    decision: Decision | None
    homebrew: dict[str, str]  # the names of the rows that differ from ours, by "table.id"


def in_hand(error: BaseException, rules: Rules) -> InHand:
    """Read from the calls that were under way, innermost first, so that no step of the turn has to report it."""
    frames = reversed([frame for frame, _ in walk_tb(error.__traceback__)])
    held = [value for frame in frames for value in frame.f_locals.values()]

    def first(kind: type[T]) -> T | None:
        return next((value for value in held if isinstance(value, kind)), None)

    order, changed = first(Order), homebrew_rows(rules)
    rows = {id(value) for value in held if isinstance(value, Row)}
    named = (order.name, order.target) if order else ()
    homebrew = {path: row.name for path, row in changed.items() if id(row) in rows or path.split(".")[-1] in named}
    step = next((step for value in held if isinstance(step := getattr(value, "step", None), Step)), None)
    return InHand(step, first(Realm), order, first(Decision), homebrew)


def homebrew_rows(rules: Rules) -> dict[str, Row]:
    return {
        table.key if table.single else f"{table.key}.{key}": row
        for table, ours in zip(tables(rules), tables(load_rules()), strict=True)
        for key, row in table.rows.items()
        if row != ours.rows.get(key)
    }
