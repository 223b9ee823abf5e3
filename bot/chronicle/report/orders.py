"""What came of each order, in a line."""

from collections import defaultdict
from dataclasses import dataclass, field

from bot.chronicle.report import books, briefs, moves
from bot.chronicle.report.screen import Item
from bot.text.markup import bold
from engine.base import own_words
from engine.core.d100 import Tested
from engine.core.ledger import Changed
from engine.core.orders.lines import LineSpoken
from engine.core.orders.steps import OrderDone, OrderLapsed
from engine.core.view import View
from engine.house.pool import HouseTested
from engine.state.events import Event, Fact, facts_of
from engine.state.steps import Step
from engine.war.deals import OfferAnswered

_WEIGHT, _LAPSED_WEIGHT, _RESULT_WEIGHT, _SHORT_RESULT_WEIGHT = 6.5, 8.5, 4.5, 5.8
_SHORT = 34  # characters
_OWN_LINE = 70  # characters; the page of dice has all of it
_HEADWAY = ("works", "practice", "growth")
_ORDER_STEPS = (Step.ACT, Step.HOUSE, Step.THREADS)


@dataclass
class Outcome:
    """All the tries at one order."""

    order: str
    events: list[Event] = field(default_factory=list)

    @property
    def news(self) -> Event | None:
        """The weightiest thing that came of it, and of those the last."""
        results = [event for event in self.events if briefs.weight(event) and not isinstance(event.fact, LineSpoken)]
        return max(reversed(results), key=briefs.weight, default=None)

    def item(self, view: View) -> Item:
        name = bold(self.order)
        if lapsed := facts_of(OrderLapsed, self.events):
            return Item(f"✗ {name} lapsed.", _LAPSED_WEIGHT, f"✗ {name} lapsed. {lapsed[-1].why}", _WEIGHT)
        marks, news = self._marks(), self.news
        line, result = f"{marks} {name}", self._result(view, failed="✓" not in marks)
        weight = _SHORT_RESULT_WEIGHT if len(result) <= _SHORT else _RESULT_WEIGHT
        weight = max(weight, briefs.weight(news) if news else 0)
        fuller = f"{line} · {result}" if result else line
        if spoken := facts_of(LineSpoken, self.events):
            fuller += f"\n“{own_words.shortened(spoken[0].told, _OWN_LINE)}”"
            weight = max(weight, _SHORT_RESULT_WEIGHT)
        return Item(line, max(_WEIGHT, weight), fuller if fuller != line else "", weight)

    def _marks(self) -> str:
        """Work that went forward is no failure, whatever the dice said."""
        tries = [went for event in self.events if (went := _went_well(event.fact)) is not None]
        work = (one for one in facts_of(Changed, self.events) if books.field(one) in _HEADWAY)
        if not tries or (not any(tries) and any(one.after > one.before for one in work)):
            return "✓"
        return "".join("✓" if went else "✗" for went in tries)

    def _result(self, view: View, *, failed: bool) -> str:
        said = briefs.words(news, ordered=True) if (news := self.news) else ""
        changes = (one for one in facts_of(Changed, self.events) if not one.reason.startswith("Reroll"))
        missed = [f"Rolled {one.roll} against {one.target}." for one in facts_of(Tested, self.events) if failed]
        return " ".join(filter(None, (*missed[-1:], said or moves.sentence(changes, view))))


def outcomes(events: list[Event]) -> list[Outcome]:
    """A tick from before orders were marked in the journal has those that took a test."""
    order_of = {key: done.order for done in facts_of(OrderDone, events) for key in done.events}
    found: dict[tuple[str, bool], list[Event]] = defaultdict(list)
    for event in events:
        fact = event.fact
        if isinstance(fact, OrderDone | OrderLapsed):
            found[fact.order, isinstance(fact, OrderLapsed)].append(event)
            continue
        if isinstance(fact, Tested | HouseTested) and event.step in _ORDER_STEPS:
            order_of.setdefault(event.id, fact.what)
        if order := order_of.get(event.id) or order_of.get(event.cause or ""):
            order_of[event.id] = order
            found[order, False].append(event)
    return [Outcome(order, its) for (order, _), its in found.items()]


def _went_well(fact: Fact) -> bool | None:
    if isinstance(fact, Tested):
        return fact.dos > 0
    if isinstance(fact, HouseTested):
        return fact.degrees > 0
    return fact.accepted if isinstance(fact, OfferAnswered) else None
