"""A decision in words."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot.text import shared_routes, treaties
from bot.text.card import Button, Card
from bot.text.markup import bold, italic, lines, listed, small
from bot.text.orders import upsets
from bot.text.outcomes import in_figures
from engine.core.decisions import best_odds
from engine.core.view import View
from engine.handlers import ORDERS, after_answer
from engine.rivals.designs.approach import APPROACH
from engine.rules.outcomes import NO_OUTCOME, Stakes
from engine.state.decisions import Decision, OfferTerms, Option, Scene, TreatyTerms
from engine.state.holder import figures_of
from engine.state.realm import Realm
from engine.war import deals, terms

_INTEL = "secret-intel"


def decision_card(view: View, decision: Decision, passed: int | None = None) -> Card:
    """One of `view.decisions`, or one of the GM's, with a button for each answer.

    In **My turn**, `passed` counts the decisions that were left for later, so that an answer can go on to the next.
    """
    default = next(option for option in decision.options if option.key == decision.default)
    waits = f"Unanswered on {decision.due}, it becomes: {default.label}." if decision.due else "It waits for an answer."
    options = option_lines(view, decision)
    answer = partial(shared_routes.decide, passed=passed) if decision.realm else shared_routes.decide_gm
    buttons = [answer(decision.id, option.key).button(option.label, style="primary") for option in decision.options]
    if isinstance(decision.terms, TreatyTerms):
        return _treaty_card(view, decision, buttons, waits)
    if decision.takes_words and decision.realm:
        buttons.append(shared_routes.decide_write(decision.id).button("Write my own answer"))
        buttons.append(shared_routes.claim_event(decision.id).button("Claim it as a scene"))
    if decision.realm and not decision.revealed and view.realm.advantages.get(_INTEL):
        buttons.append(shared_routes.advantage_play(_INTEL, decision.id).button("Play Secret Intel"))
    return Card(decision.title, f"{decision.text}\n\n{options}\n\n{italic(waits)}", buttons=buttons)


def _treaty_card(view: View, decision: Decision, answers: list[Button], waits: str) -> Card:
    draft, accept = decision.terms_as(TreatyTerms).draft, decision.options[0]
    sheet = treaties.sheet(view, draft)
    card = replace(sheet, title=decision.title, text=lines(bold(sheet.title), sheet.text))
    card.add("If you accept", *treaties.price(view, draft), *_warnings(view, decision, accept), italic(waits))
    card.buttons = [answers[0], shared_routes.counter_treaty(decision.id).button("Counter"), *answers[1:]]
    return card


def option_lines(view: View, decision: Decision) -> str:
    return lines(*(_option(view, decision, option) for option in decision.options))


def _option(view: View, decision: Decision, option: Option) -> str:
    price = listed(f"{figures_of(Realm)[figure].label} {amount}" for figure, amount in option.price.items())
    notes = [option.hint, f"Costs {price}." if price else ""]
    if option.stakes and decision.kind == APPROACH and (odds := best_odds(view, option.stakes)):
        notes.append(f"{odds.who} has {odds.chance}%.")  # A letter has no room for the rest, which /rivals gives.
    elif option.stakes and decision.realm:
        notes.append(_revealed(view, option.stakes, decision.scene))
    elif foreseen := view.foreseen(decision.id, option.key):
        notes.append(_foreseen(view, foreseen, decision.scene))
    warnings = _warnings(view, decision, option) if decision.realm else ()
    return lines(f"• {bold(option.label)}", small(" ".join(note for note in notes if note)), *warnings)


def _warnings(view: View, decision: Decision, option: Option) -> Iterator[str]:
    if isinstance(decision.terms, OfferTerms) and option.key == "accept":
        yield from terms.warnings(view, deals.offer_in(decision))
    if view.realm.orders and (after := after_answer(view, decision, option)) is not view:
        yield from upsets(ORDERS.reckon(view), ORDERS.reckon(after), "would then")


def _revealed(view: View, stakes: Stakes, scene: Scene) -> str:
    """A view holds an option's stakes only once Secret Intel has been spent on them."""
    passing = in_figures(view, stakes.outcome, scene)
    if odds := best_odds(view, stakes):
        failing = in_figures(view, stakes.failure, scene)
        return f"{odds.who} tests {odds.skill}, at {odds.chance}%. Passed: {passing}. Failed: {failing}."
    return f"Then: {passing}."


def _foreseen(view: View, stakes: Stakes, scene: Scene) -> str:
    """What comes later is not foreseen, so this cannot say that nothing changes."""
    passing, failing = (in_figures(view, one, scene, "nothing at once") for one in (stakes.outcome, stakes.failure))
    if stakes.skills:
        skills = listed((view.rules.skills[key].name for key in stakes.skills), "or")
        return f"A test of {skills}. Passed: {passing}. Failed: {failing}."
    return "" if stakes.outcome == NO_OUTCOME else f"At once: {passing}."
