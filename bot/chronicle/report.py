"""What a tick did to one realm, for its own eyes.

Discord shows the end of a long message, so the account runs from the books, which few read, to what came of the
orders, where the realm stands, and what to do next.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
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
from engine.state.events import Event

_PARTS = _BEFORE, _BOOKS, _REVIEW, _NEWS, _HOUSE, _ORDERS = (
    "Before the tick",
    "The books",
    "",  # It brings its own heading.
    "What happened",
    "House Actions",
    "What came of the orders",
)
_PART_OF_STEP = {"": _BEFORE, "House": _HOUSE, "Act": _ORDERS, "Armies": _ORDERS}
_ROUTINE_STEPS = {"Clocks", "Contracts", "Collect", "Feed", "Needs", "Upkeep", "Growth", "Stipends", "Aging", "Loyalty"}
_ROUTINE_KINDS = {Changed.kind, Collected.kind, Rolled.kind}
_TALLIES = {"studied", "coaching", "earned", "food_due", "revenue_due"}  # figures that only count toward another


def report(view: View, events: Sequence[Event], date: Date | None = None) -> Card:
    """The account of the tick that ended on `date`, which is today unless it is given."""
    date = date or view.date
    own = [event for event in concerning(events, view) if not _said_elsewhere(event, view)]
    name = f"{view.realm.name}: {date.season_name} · {date}"
    card = Card(name, footer=name)
    seasons = [list(each) for _, each in groupby(own, lambda event: event.happened.seasons)]
    for season in seasons:
        when = f" · {season[0].happened.season_name}" if len(seasons) > 1 else ""
        news = {event.id for event in season if event.weight}
        for part in _PARTS:
            its = [event for event in season if _part(event, news) == part]
            card.add(part and part + when, *(_books(its, view) if part == _BOOKS else outcome(its, view)))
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
    for reason, together in groupby(seen, lambda event: event.facts["reason"] if event.kind == Changed.kind else None):
        if reason is None:
            told += filter(None, map(telling.line, together))
        else:
            moves = ", ".join(moved(event, view) for event in together)
            told.append(small(moves if reason == under else f"{reason}: {moves}"))
    return told


def moved(event: Event, view: View) -> str:
    """`Coin 100 → 152`, or `Greyford: Unrest 20 → 25`."""
    facts = event.facts
    whose = "" if facts["holder"] == view.reader else f"{facts['holder_name']} "
    return f"{whose}{facts['label']} {facts['shown_before']} → {facts['shown_after']}"


def concerning(events: Iterable[Event], view: View) -> list[Event]:
    """The reader's own events, and the public ones that it had a part in."""
    return [e for e in events if view.reader in (e.about if e.audience.everyone else e.audience.realms)]


def _said_elsewhere(event: Event, view: View) -> bool:
    if event.kind == DecisionPut.kind:
        return any(decision.title == event.facts["title"] for decision in view.decisions.values())
    return event.kind == LedgersClosed.kind


def _part(event: Event, news: set[str]) -> str:
    if event.kind == ChapterReviewed.kind:
        return _REVIEW
    routine = event.step in _ROUTINE_STEPS and event.kind in _ROUTINE_KINDS and event.cause not in news
    if event.step and event.kind == Changed.kind:
        routine |= event.facts["figure"] == "authority" or event.facts.get("routine", False)
    return _BOOKS if routine else _PART_OF_STEP.get(event.step, _NEWS)


def _books(events: list[Event], view: View) -> Iterator[str]:
    """A line for each figure that moved for several reasons, and a line for each reason that moved the rest."""
    yield from (small(telling.line(event)) for event in events if event.kind == Collected.kind)
    by_reason: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for run in _runs([event for event in events if event.kind == Changed.kind]):
        first, last = run[0].facts, run[-1].facts
        move = f"{first['label']} {first['shown_before']} → {last['shown_after']}"
        whose = "" if first["holder"] == view.reader else first["holder_name"]
        by: Counter[str] = Counter()
        for event in run:
            by[event.facts["reason"]] += event.facts["after"] - event.facts["before"]
        if len(by) == 1:
            by_reason[first["reason"]][move].append(whose)
        else:
            parts = ", ".join(f"{reason} {signed(amount)}" for reason, amount in by.items())
            yield f"{whose} {move}: {small(parts)}".strip()
    for reason, moves in by_reason.items():
        yield small(f"{reason}: " + ", ".join(f"{listed(whose)} {move}".strip() for move, whose in moves.items()))
    yield small(" ".join(telling.line(event) for event in events if event.kind == Rolled.kind))


def _runs(changes: list[Event]) -> list[list[Event]]:
    """Changes to one figure, of which each starts where the last ended, and which can be shown as sums."""
    runs: list[list[Event]] = []
    latest: dict[tuple[str, str], list[Event]] = {}
    for event in changes:
        key = event.facts["holder"], event.facts["figure"]
        run = latest.get(key)
        if not (run and _is_number(event) and run[-1].facts["after"] == event.facts["before"]):
            runs.append(run := [])
            latest[key] = run
        run.append(event)
    return runs


def _is_number(change: Event) -> bool:
    return all(change.facts[f"shown_{end}"] == phrases.figure(change.facts[end]) for end in ("before", "after"))


def _in_short(events: Sequence[Event], view: View) -> str:
    """Where the figures of the realm, its estate and its House ended up, and what lapsed."""
    changes = [event for event in events if event.kind == Changed.kind]
    said = []
    for holder in filter(None, (view.realm, view.realm.estate, view.realm.house)):
        if figures := list(_ended([event for event in changes if event.facts["holder"] == holder.id])):
            said += [None if holder is view.realm else small(holder.name), packed(*figures)]
    lapsed = sum(event.kind == OrderLapsed.kind for event in events)
    return lines(*said, bold(f"{count(lapsed, 'order')} lapsed; see above.") if lapsed else None)


def _ended(changes: list[Event]) -> Iterator[str]:
    """`Coin 127 (+27)`, for each of one holder's figures that is not where it began."""
    began = {event.facts["figure"]: event.facts for event in reversed(changes)}
    for figure, last in {event.facts["figure"]: event for event in changes}.items():
        by = last.facts["after"] - began[figure]["before"]
        if by and figure.partition(":")[0] not in _TALLIES:
            how = signed(by) if _is_number(last) else f"was {began[figure]['shown_before']}"
            yield f"{last.facts['label']} {last.facts['shown_after']} ({how})"
