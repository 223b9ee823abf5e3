"""Decisions, and what came of them, in words."""

from collections.abc import Iterable

from bot.text.card import Button, Card
from bot.text.markup import bold, italic, lines, listed, small
from engine.d100 import Tested
from engine.decisions import DecisionTold, best_odds
from engine.ledger import Changed
from engine.state.decisions import Decision, Option
from engine.state.events import Event
from engine.state.holder import figures_of
from engine.state.realm import Realm
from engine.view import View


def decision_card(view: View, decision: Decision) -> Card:
    """One of `view.decisions`, or one of the GM's, with a button for each answer."""
    default = next(option for option in decision.options if option.key == decision.default)
    waits = f"Unanswered on {decision.due}, it becomes: {default.label}." if decision.due else "It waits for an answer."
    options = lines(*(_option(view, option) for option in decision.options))
    action = "decide" if decision.realm else "decide.gm"
    buttons = [Button(option.label, action, decision.id, option.key, style="primary") for option in decision.options]
    if decision.takes_words and decision.realm:
        buttons.append(Button("Write my own answer", "decide.write", decision.id))
    return Card(decision.title, f"{decision.text}\n\n{options}\n\n{italic(waits)}", buttons=buttons)


def _option(view: View, option: Option) -> str:
    price = listed(f"{figures_of(Realm)[figure].label} {amount}" for figure, amount in option.price.items())
    notes = [option.hint, f"Costs {price}." if price else ""]
    if option.stakes and view.reader and (odds := best_odds(view, option.stakes)):
        notes.append(f"{odds.who} tests {odds.skill}: {odds.chance}%.")
    return lines(f"• {bold(option.label)}", small(" ".join(note for note in notes if note)))


def outcome(events: Iterable[Event], reader: str | None) -> str:
    """What an answer did, as far as the realm that gave it may know."""
    return lines(*(_told(event, reader) for event in events if event.audience.includes(reader)))


def _told(event: Event, reader: str | None) -> str | None:
    if event.kind == DecisionTold.kind:
        return DecisionTold(**event.facts).told
    if event.kind == Tested.kind:
        test = Tested(**event.facts)
        result = f"{test.dos} DoS" if test.dos else "a failure"
        return f"{test.who} tested {test.skill} at {test.target} and rolled {test.roll}: {result}."
    if event.kind == Changed.kind:
        change = Changed(**event.facts)
        whose = "" if change.holder == reader else f"{change.holder_name}: "
        return f"• {whose}{change.label} {change.shown_before} → {change.shown_after}"
    return None
