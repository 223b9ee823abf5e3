"""The manifests agree with the turn, with the code that puts decisions, and with what is saved."""

import ast

import pytest

from engine.base.refusal import Refusal
from engine.features import FEATURES
from engine.handlers import DECISIONS, ORDERS
from engine.state.decisions import TERMS, Decision
from engine.state.orders import DETAILS, Order
from engine.state.thread import Thread
from tests.support.source import meant, modules, nodes
from tests.support.worlds import world


@pytest.mark.parametrize("key", ORDERS.kinds)
def test_a_step_of_the_turn_takes_up_every_kind_of_order(key, monkeypatch):
    def refuse(kind, view, order):
        raise Refusal("Its step has come.")

    game, kind = world(estates=True, houses=True), ORDERS.kinds[key]
    game.game.threads["t"] = Thread(id="t", name="T", kind="coin-ledgers", realm="r1", stage=1, opened=game.date)
    name = next((choice.id for choice in kind.choices(game.view(game.realm))), key)
    game.realm.orders = [Order(id="r1.o1", kind=key, name=name)]
    monkeypatch.setattr(type(kind), "check", refuse)
    game.tick()
    assert game.realm.orders == [], "No step in engine/turn.py runs this kind"
    # A deployment is never resolved by itself: battles read it, and then clear it away.
    lapsed = [fact["why"] for fact in game.facts("order-lapsed")]
    assert lapsed == ([] if key == "deploy" else ["Its step has come."])


def test_the_kinds_of_decision_that_are_put_are_those_in_the_manifests():
    put = {
        meant(keyword.value, module)
        for module in modules("engine")
        for node in nodes(module)
        if isinstance(node, ast.Call) and meant(node.func, module) is Decision
        for keyword in node.keywords
        if keyword.arg == "kind"
    }
    # A rival's kind is worked out from its move, but cannot be put without its terms.
    assert (put - {None}) | TERMS.keys() == DECISIONS.keys()


def test_every_payload_has_a_kind_to_read_it():
    assert [kind for kind in TERMS if DECISIONS[kind] is None] == []
    assert DETAILS.keys() <= ORDERS.kinds.keys()


def test_no_two_kinds_share_a_key():
    assert len(ORDERS.kinds) == sum(len(feature.orders) for feature in FEATURES)
    assert len(DECISIONS) == sum(len(feature.decisions) for feature in FEATURES)
