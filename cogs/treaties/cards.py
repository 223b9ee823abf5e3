"""Treaties on record, in a list and one at a time."""

from collections.abc import Iterable

from bot.text.card import Card, Choice
from bot.text.markup import bold, lines, listed, small
from bot.text.treaties import sheet
from engine.core.view import View
from engine.state.treaty import Treaty


def entry(view: View, treaty: Treaty) -> str:
    return lines(f"{bold(treaty.title)}: {_parties(view, treaty)}", small(_standing(view, treaty)))


def choices(view: View, treaties: Iterable[Treaty]) -> list[Choice]:
    return [Choice(treaty.title, treaty.id, _parties(view, treaty)) for treaty in treaties]


def in_full(view: View, treaty: Treaty) -> Card:
    card = sheet(view, treaty)
    card.footer = _standing(view, treaty)
    return card


def _parties(view: View, treaty: Treaty) -> str:
    return listed(view.names[party] for party in treaty.parties)


def _standing(view: View, treaty: Treaty) -> str:
    rows = [(term, view.rules.deals[term.kind]) for term in treaty.terms]
    spans = [term.seasons or row.seasons or 0 for term, row in rows if row.is_pact]
    if not treaty.binds:
        state = "carried out"
    else:
        state = f"in force until {treaty.signed.next_turn(max(spans))}" if spans and all(spans) else "in force"
    return f"{'Secret, signed' if treaty.secret else 'Signed'} {treaty.signed} and {state}."
