"""The tables of order kinds and decision handlers. Each package lists its own."""

from engine import court, economy, estate, house, rivals, story, war
from engine.base.refusal import Refusal
from engine.core import custom_answers, decisions
from engine.core.orders.book import OrderBook
from engine.core.orders.lock import check_may_act
from engine.core.play import Play
from engine.state.decisions import Decision

_PACKAGES = (court, economy, story, war, rivals, estate, house)

ORDERS = OrderBook({kind.key: kind for package in _PACKAGES for kind in package.ORDER_KINDS})
DECISIONS = {kind: handler for package in _PACKAGES for kind, handler in package.DECISION_HANDLERS.items()}
DECISIONS[custom_answers.KIND] = custom_answers.answer_ruled


def waiting(play: Play, realm: str | None, decision_id: str) -> Decision:
    """A decision that is this realm's to make or, with no realm, the GM's."""
    decision = play.game.decisions.get(decision_id)
    if decision is None or decision.realm != realm:
        raise Refusal("That has already been settled. See /inbox for what is waiting.")
    return decision


def answer(play: Play, realm: str | None, decision_id: str, option: str) -> None:
    """An answer takes effect at once; `play.events` then holds what came of it."""
    decision = waiting(play, realm, decision_id)
    if realm:
        check_may_act(play.game.realms[realm])
    decisions.settle(play, decision, option, DECISIONS)


def settle_due(play: Play) -> None:
    decisions.settle_due(play, DECISIONS)
