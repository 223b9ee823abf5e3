"""A report's figures: why each moved, and where it ended."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from bot.chronicle import telling
from bot.text.markup import lines, listed, packed, signed, small
from engine.base import phrases
from engine.core.ledger import Changed
from engine.core.view import View
from engine.economy.collect import Collected
from engine.state.events import Event, events_of, facts_of

_TALLIES = {"studied", "coaching", "earned", "food_due", "revenue_due"}  # figures that only count toward another
# These return to nought when the work that they count is done, which is no loss.
_PROGRESS = {"works", "invested", "converted", "assimilated", "building", "growth", "practice", "crafting", "unsung"}


def entries(events: list[Event], view: View) -> Iterator[str]:
    """A line for each figure that moved for several reasons, and a line for each reason that moved the rest."""
    yield from (small(telling.line(event)) for event in events_of(Collected, events))
    by_reason: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for run in _runs(facts_of(Changed, events)):
        first, last = run[0], run[-1]
        move = f"{first.label} {first.was} → {last.now}"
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


def in_short(changes: list[Changed], view: View) -> str:
    """Where the figures of the realm, its estate and its House ended up."""
    said, moves = [], net(changes)
    for holder in filter(None, (view.realm, view.realm.estate, view.realm.house)):
        if figures := [ended(move) for move in moves if move.holder == holder.id]:
            said += [None if holder is view.realm else small(holder.name), packed(*figures)]
    return lines(*said) or "No figure has changed."


def net(changes: Iterable[Changed]) -> list[Changed]:
    """One change from first to last, for each figure that is worth summing up and is not where it began."""
    moves: dict[tuple[str, str], Changed] = {}
    for change in changes:
        first = moves.get(key := (change.holder, change.figure))
        moves[key] = replace(change, before=first.before, shown_before=first.shown_before) if first else change
    return [
        move
        for move in moves.values()
        if move.after != move.before and field(move) not in _TALLIES and (move.after or field(move) not in _PROGRESS)
    ]


def field(change: Changed) -> str:
    return change.figure.partition(":")[0]


def ended(move: Changed) -> str:
    """`Coin 127 (+27)`."""
    how = signed(move.after - move.before) if is_number(move) else f"was {move.was}"
    return f"{move.label} {move.now} ({how})"


def _runs(changes: list[Changed]) -> list[list[Changed]]:
    """Changes to one figure, of which each starts where the last ended, and which can be shown as sums."""
    runs: list[list[Changed]] = []
    latest: dict[tuple[str, str], list[Changed]] = {}
    for change in changes:
        key = change.holder, change.figure
        run = latest.get(key)
        if not (run and is_number(change) and run[-1].after == change.before):
            runs.append(run := [])
            latest[key] = run
        run.append(change)
    return runs


def is_number(change: Changed) -> bool:
    return (change.was, change.now) == (phrases.figure(change.before), phrases.figure(change.after))
