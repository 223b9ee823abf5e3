"""What a tick did to one realm, for its own eyes.

Discord shows the end of a long message, so the account runs from the books, which few read, to what came of the
orders, where the realm stands, and what to do next.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from itertools import groupby

from bot.chronicle import telling
from bot.text.buttons import MY_REALM, MY_TURN
from bot.text.card import Card
from bot.text.markup import bold, bullets, count, lines, listed, packed, signed, small
from engine.base import phrases
from engine.base.calendar import Date
from engine.core.d100 import Rolled
from engine.core.decisions import DecisionPut
from engine.core.ledger import Changed
from engine.core.orders.steps import OrderLapsed
from engine.core.view import View
from engine.court.review import ChapterReviewed
from engine.economy.collect import Collected
from engine.economy.ledgers import LedgersClosed
from engine.state.events import Event, Fact, events_of, facts_of
from engine.state.steps import Step


class _Part(Enum):
    """The parts of a season's account in their order, with their headings."""

    BEFORE = "Before the tick"
    BOOKS = "The books"
    REVIEW = ""  # It brings its own heading.
    NEWS = "What happened"
    HOUSE = "House Actions"
    ORDERS = "What came of the orders"


_PART_OF_STEP = {None: _Part.BEFORE, Step.HOUSE: _Part.HOUSE, Step.ACT: _Part.ORDERS, Step.ARMIES: _Part.ORDERS}
_ROUTINE_STEPS = {
    *(Step.CLOCKS, Step.CONTRACTS),
    *(Step.COLLECT, Step.FEED, Step.NEEDS, Step.UPKEEP, Step.GROWTH),
    *(Step.STIPENDS, Step.AGING, Step.LOYALTY),
}
_ROUTINE_FACTS = (Changed, Collected, Rolled)
_TALLIES = {"studied", "coaching", "earned", "food_due", "revenue_due"}  # figures that only count toward another


def report(view: View, events: Sequence[Event], date: Date | None = None) -> Card:
    """The account of the tick that ended on `date`, which is today unless it is given."""
    date = date or view.date
    own = [event for event in concerning(events, view) if not _said_elsewhere(event.fact, view)]
    name = f"{view.realm.name}: {date.season_name} · {date}"
    card = Card(name, footer=name)
    seasons = [list(each) for _, each in groupby(own, lambda event: event.happened.seasons)]
    for season in seasons:
        when = f" · {season[0].happened.season_name}" if len(seasons) > 1 else ""
        news = {event.id for event in season if event.weight}
        for part in _Part:
            its = [event for event in season if _part(event, news) is part]
            card.add(
                part.value and part.value + when, *(_books(its, view) if part is _Part.BOOKS else outcome(its, view))
            )
    card.add("In short", _in_short(own, view) or "No figure has changed.")
    card.add("To decide", bullets(decision.title for decision in view.decisions.values()))
    card.buttons = [MY_TURN, MY_REALM]
    return card


def outcome(events: Iterable[Event], view: View, *, under: str = "") -> list[str]:
    """The lines that tell a reader what came of something. Changes with one reason share a line.

    A reason that is the title which the lines stand `under` is not said again.
    """
    told: list[str] = []
    seen = (event for event in events if event.audience.includes(view.reader))
    for reason, together in groupby(seen, lambda event: event.fact.reason if isinstance(event.fact, Changed) else None):
        if reason is None:
            told += filter(None, map(telling.line, together))
        else:
            moves = ", ".join(moved(change, view) for change in facts_of(Changed, together))
            told.append(small(moves if reason == under else f"{reason}: {moves}"))
    return told


def moved(change: Changed, view: View) -> str:
    """`Coin 100 → 152`, or `Greyford: Unrest 20 → 25`."""
    whose = "" if change.holder == view.reader else f"{change.holder_name} "
    return f"{whose}{change.label} {change.shown_before} → {change.shown_after}"


def concerning(events: Iterable[Event], view: View) -> list[Event]:
    """The reader's own events, and the public ones that it had a part in."""
    return [e for e in events if view.reader in (e.about if e.audience.everyone else e.audience.realms)]


def _said_elsewhere(fact: Fact, view: View) -> bool:
    if isinstance(fact, DecisionPut):  # The same words would stand under "To decide".
        return any(decision.title == fact.title for decision in view.decisions.values())
    return isinstance(fact, LedgersClosed)


def _part(event: Event, news: set[str]) -> _Part:
    fact = event.fact
    if isinstance(fact, ChapterReviewed):
        return _Part.REVIEW
    routine = event.step in _ROUTINE_STEPS and isinstance(fact, _ROUTINE_FACTS) and event.cause not in news
    if event.step and isinstance(fact, Changed):
        routine |= fact.figure == "authority" or fact.routine
    return _Part.BOOKS if routine else _PART_OF_STEP.get(event.step, _Part.NEWS)


def _books(events: list[Event], view: View) -> Iterator[str]:
    """A line for each figure that moved for several reasons, and a line for each reason that moved the rest."""
    yield from (small(telling.line(event)) for event in events_of(Collected, events))
    by_reason: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for run in _runs(facts_of(Changed, events)):
        first, last = run[0], run[-1]
        move = f"{first.label} {first.shown_before} → {last.shown_after}"
        whose = "" if first.holder == view.reader else first.holder_name
        by: Counter[str] = Counter()
        for change in run:
            by[change.reason] += change.after - change.before
        if len(by) == 1:
            by_reason[first.reason][move].append(whose)
        else:
            parts = ", ".join(f"{reason} {signed(amount)}" for reason, amount in by.items())
            yield f"{whose} {move}: {small(parts)}".strip()
    for reason, moves in by_reason.items():
        yield small(f"{reason}: " + ", ".join(f"{listed(whose)} {move}".strip() for move, whose in moves.items()))
    yield small(" ".join(telling.line(event) for event in events_of(Rolled, events)))


def _runs(changes: list[Changed]) -> list[list[Changed]]:
    """Changes to one figure, of which each starts where the last ended, and which can be shown as sums."""
    runs: list[list[Changed]] = []
    latest: dict[tuple[str, str], list[Changed]] = {}
    for change in changes:
        key = change.holder, change.figure
        run = latest.get(key)
        if not (run and _is_number(change) and run[-1].after == change.before):
            runs.append(run := [])
            latest[key] = run
        run.append(change)
    return runs


def _is_number(change: Changed) -> bool:
    return (change.shown_before, change.shown_after) == (phrases.figure(change.before), phrases.figure(change.after))


def _in_short(events: Sequence[Event], view: View) -> str:
    """Where the figures of the realm, its estate and its House ended up, and what lapsed."""
    changes = facts_of(Changed, events)
    said = []
    for holder in filter(None, (view.realm, view.realm.estate, view.realm.house)):
        if figures := list(_ended([change for change in changes if change.holder == holder.id])):
            said += [None if holder is view.realm else small(holder.name), packed(*figures)]
    lapsed = len(events_of(OrderLapsed, events))
    return lines(*said, bold(f"{count(lapsed, 'order')} lapsed; see above.") if lapsed else None)


def _ended(changes: list[Changed]) -> Iterator[str]:
    """`Coin 127 (+27)`, for each of one holder's figures that is not where it began."""
    first = {change.figure: change for change in reversed(changes)}
    for figure, last in {change.figure: change for change in changes}.items():
        by = last.after - first[figure].before
        if by and figure.partition(":")[0] not in _TALLIES:
            how = signed(by) if _is_number(last) else f"was {first[figure].shown_before}"
            yield f"{last.label} {last.shown_after} ({how})"
