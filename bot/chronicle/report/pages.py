"""The pages behind a report's first screen. Between them they hold every event."""

from collections.abc import Iterator
from enum import Enum
from itertools import groupby

from bot.chronicle import telling
from bot.chronicle.report import books
from bot.chronicle.report.account import Account
from bot.chronicle.report.lines import outcome
from bot.text.card import Card
from bot.text.markup import bold, bullets, count, small
from bot.text.shared_routes import ReportPage
from engine.core.d100 import Rolled, Tested
from engine.core.ledger import Changed
from engine.core.orders.steps import OrderDone, OrderLapsed
from engine.court.review import ChapterReviewed
from engine.court.subterfuge import Spied
from engine.economy.collect import Collected
from engine.house.fortunes import FortuneRolled
from engine.state.events import Event, events_of, facts_of
from engine.state.steps import Step
from engine.war.reports import BattleReported

LABELS: dict[ReportPage, str] = {
    "news": "The news",
    "dice": "The dice",
    "books": "The books",
    "battles": "The battles",
    "review": "Resource review",
    "since": "Since the last tick",
}


class _Part(Enum):
    """The parts of a season's account in their order, each with its page and its heading."""

    BEFORE = "news", "Before the tick"
    NEWS = "news", "What happened"
    HOUSE = "dice", "House Actions"
    ORDERS = "dice", "What came of the orders"
    BOOKS = "books", "The books"
    BATTLES = "battles", "The battles"
    REVIEW = "review", ""  # It brings its own heading.

    def __init__(self, page: ReportPage, heading: str) -> None:
        self.page, self.heading = page, heading


_PART_OF_STEP = {None: _Part.BEFORE, Step.HOUSE: _Part.HOUSE, Step.ACT: _Part.ORDERS, Step.ARMIES: _Part.ORDERS}
_ROUTINE_STEPS = {
    *(Step.CLOCKS, Step.CONTRACTS),
    *(Step.COLLECT, Step.FEED, Step.NEEDS, Step.UPKEEP, Step.GROWTH),
    *(Step.STIPENDS, Step.AGING, Step.LOYALTY),
}
_ROUTINE_FACTS = (Changed, Collected, Rolled)
_DIE = "🎲"


def filled(account: Account) -> list[ReportPage]:
    """The pages that have anything on them."""
    parts = _sorted(account.events)
    found = {part.page for part, events in parts.items() if events}
    besides = {"news": account.to_decide, "dice": any(_other_dice(parts)), "books": True, "since": account.since}
    return [page for page in LABELS if page in found or besides.get(page)]


def page(account: Account, which: ReportPage) -> Card:
    view, card = account.view, Card(account.title, footer=account.title)
    seasons = [list(each) for _, each in groupby(account.events, lambda event: event.happened.seasons)]
    for season in seasons:
        when = f" · {season[0].happened.season_name}" if len(seasons) > 1 else ""
        parts = _sorted(season)
        for part in (part for part in _Part if part.page == which):
            told = books.entries(parts[part], view) if part is _Part.BOOKS else outcome(parts[part], view)
            card.add(part.heading and part.heading + when, *told)
        if which == "dice":
            card.add(f"Other dice{when}", *_other_dice(parts))
    if which == "news":
        card.add("To decide", bullets(decision.title for decision in account.to_decide))
    elif which == "dice" and (lapsed := events_of(OrderLapsed, account.events)):
        card.add("", bold(f"{count(len(lapsed), 'order')} lapsed; see above."))
    elif which == "books":
        card.add("In short", books.in_short(facts_of(Changed, account.events), view))
    elif which == "since":
        card.add(LABELS[which], *outcome(account.since, view))
    return card


def _sorted(events: list[Event]) -> dict[_Part, list[Event]]:
    news = {event.id for event in events if event.weight}
    battles = {event.cause for event in events_of(BattleReported, events)} - {None}
    ordered = {key for done in facts_of(OrderDone, events) for key in done.events}
    parts: dict[_Part, list[Event]] = {part: [] for part in _Part}
    for event in events:
        fact = event.fact
        if isinstance(fact, OrderDone) and fact.events:
            continue  # They tell it.
        if isinstance(fact, ChapterReviewed):
            part = _Part.REVIEW
        elif isinstance(fact, Spied):
            part = _Part.NEWS
        elif _is_routine(event, news):
            part = _Part.BOOKS
        elif isinstance(fact, BattleReported) or {event.id, event.cause} & battles:
            part = _Part.BATTLES
        else:
            of_an_order = event.id in ordered or isinstance(fact, OrderLapsed)
            part = _PART_OF_STEP.get(event.step, _Part.ORDERS if of_an_order else _Part.NEWS)
        parts[part].append(event)
    return parts


def _is_routine(event: Event, news: set[str]) -> bool:
    fact = event.fact
    if event.step and isinstance(fact, Changed) and (fact.figure == "authority" or fact.routine):
        return True
    return event.step in _ROUTINE_STEPS and isinstance(fact, _ROUTINE_FACTS) and event.cause not in news


def _other_dice(parts: dict[_Part, list[Event]]) -> Iterator[str]:
    """The rolls that stand among the news, and those of the books."""
    for event in (*parts[_Part.BEFORE], *parts[_Part.NEWS]):
        if isinstance(event.fact, Tested | FortuneRolled):
            yield telling.line(event)
        elif not isinstance(event.fact, Changed):
            yield from (line for line in telling.line(event).splitlines() if line.startswith(_DIE))
    yield small(" ".join(telling.line(event) for event in events_of(Rolled, parts[_Part.BOOKS])))
