"""A realm's private account of a tick."""

from bot.text.card import Card
from engine.state.events import Event
from engine.view import View


def report(view: View, events: list[Event]) -> Card:
    changes = [
        "{holder_name}: {label} {shown_before} → {shown_after} ({reason})".format(**event.facts)
        for event in events
        if event.kind == "changed"
    ]
    return Card(f"{view.realm.name}, {view.date}").add("Changes", *changes)
