"""A realm's private account of what happened: each roll and each change, read off the ledger's own records."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.text import telling
from bot.text.card import Button, Card
from bot.text.markup import bold, count, lines, small
from engine.calendar import Date
from engine.state.events import Event
from engine.view import View


def report(view: View, events: Sequence[Event], date: Date | None = None) -> Card:
    """The account of the tick that ended on `date`, which is today unless it is given."""
    date = date or view.date
    own = concerning(events, view)
    card = Card(f"{view.realm.name}: {date.season_name} · {date}", _in_short(own, view) or "No figure has changed.")
    several_seasons = len({event.date.seasons for event in own if event.step}) > 1
    for (when, step), together in groupby(own, lambda event: (event.date, event.step)):
        dated = when != date or several_seasons
        card.add(f"{step} · {when}" if step and dated else step or "Before the tick", *outcome(together, view))
    waiting = f"Inbox ({len(view.decisions)})" if view.decisions else "Inbox"
    card.buttons = [Button(waiting, "inbox"), Button("My realm", "realm")]
    return card


def outcome(events: Iterable[Event], view: View) -> list[str]:
    """The lines that tell a reader what came of something. Changes with one reason share a line."""
    told: list[str] = []
    seen = (event for event in events if event.audience.includes(view.reader))
    for reason, together in groupby(seen, lambda event: event.facts["reason"] if event.kind == "changed" else None):
        if reason is None:
            told += filter(None, map(telling.line, together))
        else:
            told.append(small(f"{reason}: {', '.join(moved(event, view) for event in together)}"))
    return told


def moved(event: Event, view: View) -> str:
    """`Coin 100 → 152`, or `Greyford: Unrest 20 → 25`."""
    facts = event.facts
    whose = "" if facts["holder"] == view.reader else f"{facts['holder_name']} "
    return f"{whose}{facts['label']} {facts['shown_before']} → {facts['shown_after']}"


def concerning(events: Iterable[Event], view: View) -> list[Event]:
    """The reader's own events, and the public ones that it had a part in."""
    return [e for e in events if view.reader in (e.about if e.audience.everyone else e.audience.realms)]


def _in_short(events: Sequence[Event], view: View) -> str:
    """Where the realm's own figures ended up, and what lapsed."""
    first: dict[str, Event] = {}
    last: dict[str, Event] = {}
    for event in events:
        if event.kind == "changed" and event.facts["holder"] == view.reader:
            first.setdefault(event.facts["figure"], event)
            last[event.facts["figure"]] = event
    figures = (
        f"{event.facts['label']} {event.facts['shown_after']} (was {first[figure].facts['shown_before']})"
        for figure, event in last.items()
        if event.facts["after"] != first[figure].facts["before"]
    )
    lapsed = sum(event.kind == "order-lapsed" for event in events)
    return lines(*figures, bold(f"{count(lapsed, 'order')} lapsed; see below.") if lapsed else None)
