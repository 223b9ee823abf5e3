from dataclasses import fields, replace

import pytest

from engine import turn
from engine.base.calendar import Span
from engine.base.dice import Dice
from engine.core.view import View
from engine.rules import load_rules
from engine.state.game import Wars
from engine.state.steps import Step
from engine.steward.advice import advise, follow
from engine.styles import playing, tactics
from engine.styles.kept import BUILDER, CONQUEROR, CONTESTANTS, LINES, OLIGARCH, SCHEMER, SETTLER
from engine.styles.style import CHOICES, Style, varied
from engine.war import deals, fronts, wars
from engine.war.terms import Offer
from tests.support.other_secrets import with_other_secrets
from tests.support.worlds import world

KEPT = CONTESTANTS | LINES


def playing_as(style, seed=1):
    game = world(seed, realms=2)
    game.game.settings.wars = Wars.OPEN
    playing.adopt(game, game.realm, style)
    return game


def advice(game, style, state=None):
    view = View(state or game.game, game.rules, "r1")
    return advise(view, playing.charge(game.realm, style), playing.agenda(style).everything)


def ordered(game, style):
    game.realm.aims = []
    assert follow(game, game.realm, advice(game, style)) == []
    return [(order.kind, order.name, order.target) for order in game.realm.orders]


def kinds(orders):
    return [kind for kind, _, _ in orders]


def at_war(game, attacks=0):
    foe = game.rival("expansionist")
    game.step = Step.ACT
    wars.declare(game, game.realm, foe)
    game.game.affairs.attacks = []
    for key in foe.provinces[:attacks]:
        fronts.announce(game, game.realm, game.onlooker().land(key))
    game.step = None
    return foe


@pytest.mark.parametrize("name", KEPT)
def test_a_style_gives_only_legal_orders_and_depends_on_no_secret(name):
    style = KEPT[name]
    game = playing_as(style, seed=list(KEPT).index(name) % 3)
    game.realm.coin, game.realm.enthusiasm = 400, 90
    for _ in range(5):
        before = game.game.to_json()
        counsel = advice(game, style)
        assert game.game.to_json() == before
        assert counsel == advice(game, style, with_other_secrets(game)) != []
        assert follow(game, game.realm, counsel) == []
        turn.advance(game, Span.SEASON)


def test_the_settler_settles_whatever_it_costs():
    game = playing_as(replace(SETTLER, civics=("civil-service", "oligopoly", "patronage")))
    game.realm.prosperity = 20
    assert "settle" not in kinds(ordered(playing_as(BUILDER), replace(BUILDER, settles_above=50)))
    assert "settle" in kinds(ordered(game, SETTLER))


def test_the_conqueror_declares_war_only_with_a_lead():
    strong, weak = playing_as(CONQUEROR), playing_as(CONQUEROR)
    strong.realm.enthusiasm, weak.realm.enthusiasm = 100, 5
    assert "war" in kinds(ordered(strong, CONQUEROR))
    assert "war" not in kinds(ordered(weak, CONQUEROR))


@pytest.mark.parametrize(("enthusiasm", "attacks", "answer"), [(100, True, "Decline"), (5, False, "Accept")])
def test_the_conqueror_fights_on_while_it_is_the_stronger(enthusiasm, attacks, answer):
    game = playing_as(CONQUEROR)
    game.realm.enthusiasm = enthusiasm
    deals.make(game, Offer("peace", at_war(game).id, "r1"))
    counsel = advice(game, CONQUEROR)
    assert counsel[0].what.endswith(f"“{answer}”")
    assert any(one.order and one.order.kind == "attack" for one in counsel) is attacks


def test_the_builder_builds_and_studies():
    game = playing_as(BUILDER)
    game.realm.coin, game.realm.prosperity, game.realm.enthusiasm = 500, 80, 80
    assert {"holding", "research", "upgrade"} <= set(kinds(ordered(game, BUILDER)))


def test_the_schemer_plots_against_the_leader_and_asks_for_homage():
    game = playing_as(SCHEMER)
    game.realm.enthusiasm, game.realm.honoured = 100, dict.fromkeys(("sabotage", "rumours"), game.date)
    orders = ordered(game, SCHEMER)
    assert ("project", "demoralise", "r2") in orders
    assert ("proposal", "vassalage") in [order[:2] for order in orders]


def test_the_oligarch_answers_nothing():
    game = playing_as(OLIGARCH)
    deals.make(game, Offer("route", "r2", "r1"))
    assert ["“Accept”" in advice(game, style)[0].what for style in (SETTLER, OLIGARCH)] == [True, False]


def test_a_realm_too_weak_for_two_battles_puts_its_strength_into_one():
    game = playing_as(CONQUEROR)
    game.realm.enthusiasm, game.realm.armies = 30, {}
    at_war(game, attacks=2)
    lesser, greater = sorted(order.amount for order in tactics.considered(game.view(game.realm)))
    assert greater >= 3 * lesser and lesser + greater <= 90


def test_a_search_can_vary_every_setting_and_keeps_the_civics_legal():
    assert {"government", "civics", *CHOICES} == {one.name for one in fields(Style)}
    rules, dice = load_rules(), Dice("test")
    styles = [varied(SETTLER, rules, dice, changes) for changes in range(1, 25)]
    assert SETTLER not in styles and {style.government for style in styles} == {"monarchy", "oligarchy", "democracy"}
    for style in styles:
        assert len(set(style.civics)) == 3
        assert {rules.civics[key].government for key in style.civics} <= {None, style.government}
