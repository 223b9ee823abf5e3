"""The order book, the decisions and the deeds of all the features together."""

from functools import partial

from engine.core import decisions
from engine.core.gate import Deed, Verdict, deed
from engine.core.orders.book import OrderBook
from engine.core.orders.price import Price, after_paying
from engine.core.play import Play
from engine.core.view import View
from engine.economy import authority, outlook
from engine.features import FEATURES
from engine.state.decisions import Decision, Option
from engine.state.realm import Realm

ORDERS = OrderBook(
    {kind.key: kind for feature in FEATURES for kind in feature.orders},
    partial(outlook.after_upkeep, bills=[bill for feature in FEATURES for bill in feature.bills]),
)
DECISIONS = {kind: handler for feature in FEATURES for kind, handler in feature.decisions.items()}
_ANSWERS = {kind: suppose for feature in FEATURES for kind, suppose in feature.answers.items()}


def after_answer(view: View, decision: Decision, option: Option) -> View:
    """The view once one of its decisions is answered so, as far as the reader can foresee."""
    paid = after_paying(view, Price(follows={figure: -amount for figure, amount in option.price.items()}))
    return _ANSWERS[decision.kind](paid, decision, option) if decision.kind in _ANSWERS else paid


@deed
def answer(play: Play, realm: Realm, decision_id: str, option: str) -> None:
    """An answer takes effect at once; `play.events` then holds what came of it."""
    decision = decisions.waiting(play, realm.id, decision_id)
    decisions.settle(play, decision, option, DECISIONS[decision.kind])


@Verdict
def answer_as_gm(play: Play, decision_id: str, option: str) -> None:
    decision = decisions.waiting(play, None, decision_id)
    decisions.settle(play, decision, option, DECISIONS[decision.kind])


def do_acts(play: Play) -> None:
    authority.spend(play, ORDERS.kinds)


def settle_due(play: Play) -> None:
    decisions.settle_due(play, DECISIONS)


DEEDS: tuple[Deed[..., object], ...] = (
    *(ORDERS.give, ORDERS.place, ORDERS.amend, ORDERS.cancel, ORDERS.repeat, answer),
    *(each for feature in FEATURES for each in feature.deeds),
)
