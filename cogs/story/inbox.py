"""`/inbox`: the decisions that wait for a realm's answer."""

from dataclasses import replace

from bot.chronicle.report import outcome
from bot.model.change import Change
from bot.service import undo
from bot.text import shared_routes
from bot.text.buttons import GIVE_AN_ORDER, MY_REALM
from bot.text.card import Card
from bot.text.decisions import decision_card
from bot.text.glossary import glossed
from bot.text.markup import bold, bullets, count, lines
from bot.ui import Caller, Cog, Field, Form
from bot.ui.actions import follow
from bot.ui.council import echo
from bot.ui.turn import lead_on, noting_away, repeat_button
from bot.ui.wiring import Response
from cogs.ambitions import cards as ambition_cards
from cogs.story import routes
from cogs.story.domain_cards import matters_card
from engine import handlers
from engine.core import custom_answers, decisions
from engine.core.view import View
from engine.state.decisions import Decision
from engine.state.realm import Realm

cog = Cog("Inbox")

AT_A_TIME = 5


def _waiting(view: View) -> list[Decision]:
    """Those that fall due soonest come first."""
    mine = [decision for decision in view.decisions.values() if decision.realm == view.realm.id]
    return sorted(mine, key=lambda decision: (decision.due is None, decision.due or view.date))


def _summary(caller: Caller) -> Card:
    if not (waiting := _waiting(caller.view)):
        buttons = [GIVE_AN_ORDER, *ambition_cards.invitation(caller.view), MY_REALM]
        return Card("Inbox", "No decisions are waiting.", buttons=buttons)
    buttons = [routes.inbox().button("Open the inbox", style="primary")]
    return Card("Inbox", lines("Waiting now:", bullets(decision.title for decision in waiting)), buttons=buttons)


@cog.command("inbox")
async def inbox(caller: Caller) -> Card | None:
    """See the decisions that wait for your answer."""
    return await read_on(caller)


@cog.action(routes.inbox)
async def read_on(caller: Caller, start: int = 0) -> Card | None:
    waiting = _waiting(caller.view)
    start = start if start < len(waiting) else 0
    matters = matters_card(caller.view) if caller.view.realm.matters and not start else None
    if not waiting:
        return replace(matters, buttons=[*matters.buttons, MY_REALM]) if matters else _summary(caller)
    # The reader lands on the last card, so what needs no answer goes first.
    if matters:
        await caller.show(matters)
    for number in range(start + 1, min(start + AT_A_TIME, len(waiting)) + 1):
        card = _numbered(caller.view, waiting, number)
        if number == start + AT_A_TIME and number < len(waiting):
            card.buttons.append(routes.inbox(number).button(f"{len(waiting) - number} more"))
        await caller.show(card)
    return None


def _numbered(view: View, waiting: list[Decision], number: int, passed: int | None = None) -> Card:
    card = decision_card(view, waiting[number - 1], passed)
    card.footer = f"Decision {number} of {len(waiting)} · today is {view.date}"
    return card


@cog.action(shared_routes.my_turn)
async def my_turn(caller: Caller, passed: int | None = None) -> Response:
    """Whatever needs doing first: catching up after an absence, the decisions one at a time, then the orders."""
    if passed is None and caller.seat.was_absent:
        return await follow(caller, shared_routes.missed())
    waiting, passed = _waiting(caller.view), passed or 0
    if passed >= len(waiting) or caller.view.realm.orders_locked:
        return await follow(caller, shared_routes.order_kinds())
    card = noting_away(caller, glossed(caller.view, _numbered(caller.view, waiting, passed + 1, passed)))
    card.buttons.append(shared_routes.my_turn(passed + 1).button("Later"))
    return card


@cog.action(shared_routes.decide, stale=_summary)
async def decide(caller: Caller, decision_id: str, key: str, passed: int | None = None) -> Response:
    def answer(change: Change) -> Card:
        card = _answer(change, caller.realm_in(change), decision_id, key)
        echo(caller, change, "answered a decision", bold(card.title), card.text)
        return card

    card = await caller.change(answer)
    if passed is None:
        return _and_next(caller, card)
    # The next comes as a message of its own, so that a second tap cannot answer it unread.
    await caller.show(card)
    return await my_turn(caller, passed)


@cog.action(shared_routes.decide_gm)
async def decide_as_gm(caller: Caller, decision_id: str, key: str) -> Card:
    def answer(change: Change) -> Card:
        change.log(caller.id, undo.A_RULING)
        return _answer(change, None, decision_id, key)

    return await caller.change(answer)


def _answer(change: Change, realm: Realm | None, decision_id: str, key: str) -> Card:
    reader = realm.id if realm else None
    decision = decisions.waiting(change.play, reader, decision_id)
    if realm:
        handlers.answer(change.play, realm, decision_id, key)
    else:
        handlers.answer_as_gm(change.play, decision_id, key)
    label = next(option.label for option in decision.options if option.key == key)
    results = [event for event in change.play.events if event.kind != decisions.Decided.kind]
    told = outcome(results, View(change.play.game, change.play.rules, reader), under=decision.title)
    return Card(decision.title, lines(f"The answer: {bold(label)}", *told), tone="good")


@cog.action(shared_routes.decide_write, stale=_summary)
async def write(caller: Caller, decision_id: str) -> Card | Form:
    if decision := caller.view.decisions.get(decision_id):
        field = Field("What does your realm do?", long=True, hint="The GM reads this and rules on it.")
        return routes.decide_words(decision_id, words=field).form(decision.title)
    return _summary(caller).noting("That is not waiting for your answer.")


@cog.action(routes.decide_words, stale=_summary)
async def send_words(caller: Caller, decision_id: str, words: str) -> Card:
    def send(change: Change) -> str:
        decision = custom_answers.answer_in_words(change.play, caller.realm_in(change), decision_id, words)
        echo(caller, change, "wrote an answer for the GM", bold(decision.title), words)
        return decision.title

    card = Card(
        await caller.change(send), "Your answer has gone to the GM, and stays open until they rule.", tone="good"
    )
    return _and_next(caller, card.add("What you wrote", words))


def _and_next(caller: Caller, card: Card) -> Card:
    if left := len(caller.view.decisions):
        card.footer = f"{count(left, 'decision')} still waiting."
        card.buttons += [shared_routes.my_turn().button("Next decision", style="primary"), GIVE_AN_ORDER, MY_REALM]
        return card
    card.buttons += [*repeat_button(caller), GIVE_AN_ORDER, MY_REALM]
    return lead_on(caller, card)
