from random import Random

import pytest

from engine.base.own_words import bare
from engine.core.orders.crew import Giver
from engine.core.orders.lines import LineSpoken
from engine.handlers import ORDERS, answer_as_gm
from engine.state.events import EVERYONE, events_of, only
from engine.state.orders import Order
from engine.voice.order_lines import write_line
from engine.war import approval
from tests.support import wars
from tests.support.worlds import world

GM = Giver(is_gm=True)


def say(game, kind, name, words="Onward!", **fields):
    write_line(game, game.realm, game.order(kind, name, **fields).order.id, words, GM)


def spoken(game):
    return events_of(LineSpoken, game.events)


def test_a_line_is_heard_with_public_news_and_not_said_again():
    game = world()
    say(game, "festival", "festival")
    game.tick()
    (line,) = spoken(game)
    assert line.audience.everyone and bare(line.fact.told) == "Onward!"
    assert next(event for event in game.events if event.id == line.cause).audience.everyone
    assert [order.line for order in ORDERS.repeatable(game.view(game.realm), GM)] == [""]


def test_a_standing_order_says_its_line_once():
    game = world()
    say(game, "project", "foster-growth", repeat=True)
    game.tick()
    game.tick()
    assert len(spoken(game)) == 1


def test_a_line_outlasts_a_change_of_terms_and_comes_back_with_a_lapse():
    game = world()
    say(game, "festival", "festival")
    assert bare(game.order("festival", "festival").order.line) == "Onward!"
    game.realm.orders = [Order(kind="attack", name="attack", line="With no war")]
    game.tick()
    assert game.facts("order-lapsed") and [line.audience for line in spoken(game)] == [only("r1")]


@pytest.mark.parametrize(("ours", "theirs"), [(1, 100), (100, 1)], ids=["unseen", "caught"])
@pytest.mark.parametrize("project", ["sabotage", "espionage", "demoralise", "counter-spy"])
def test_a_covert_deed_keeps_its_line_whatever_comes_to_light(project, ours, theirs):
    game = world(realms=2)
    for realm in game.realms():
        game.officer("adventurer", realm).skills = dict.fromkeys(game.rules.skills, 30)
    say(game, "project", project, target="r2")
    game.order("project", "counter-spy", game.second)
    game.load(project, ours, owner=game.realm)
    game.load("counter-spy", theirs, owner=game.second)
    game.tick()
    assert [(line.audience, line.cause) for line in spoken(game)] == [(only("r1"), None)]


def test_an_envoys_line_is_heard_by_the_realm_that_it_goes_to():
    game = world(realms=3)
    say(game, "envoy", "envoy", target="r2")
    game.tick()
    assert [line.audience for line in spoken(game)] == [only("r1", "r2")]


@pytest.mark.parametrize("ruling", ["allow", "forbid"])
def test_the_line_of_a_war_waits_for_the_gms_leave(ruling):
    game = world(realms=2)
    say(game, "war", "war", target="r2")
    game.tick()
    assert not spoken(game)
    answer_as_gm(game, wars.waiting(game, approval.KIND, None)[0].id, ruling)
    assert [line.audience for line in spoken(game)] == [EVERYONE if ruling == "allow" else only("r1")]


def test_a_deployment_says_its_line_once_the_battle_is_fought():
    game = wars.plain()
    rival, _, prize = wars.border(game)
    wars.declare(game, game.realm, rival, prize)
    game.step = None
    say(game, "deploy", "deploy")
    assert not spoken(game)
    wars.fight(game, game.realm, rival)
    (line,) = spoken(game)
    assert line.audience.everyone and next(e for e in game.events if e.id == line.cause).kind == "attack-carried"


@pytest.mark.parametrize("seed", range(2))
def test_every_kind_of_order_tells_its_line_once_and_to_nobody_who_did_not_hear_of_the_deed(seed):
    game, chance, written = world(seed, realms=2, estates=True, houses=True), Random(seed), {}
    game.realm.coin = 2000
    for _ in range(4):
        for kind in chance.sample(list(ORDERS.kinds.values()), len(ORDERS.kinds)):
            view = game.view(game.realm)
            for choice in chance.sample(choices := kind.choices(view), min(2, len(choices))):
                target = chance.choice([one.id for one in kind.targets(view, choice.id) or ()] or [None])
                by = Giver(game.officer("adventurer").id)
                if order := ORDERS.addition(view, Order(kind=kind.key, name=choice.id, target=target), by):
                    order = ORDERS.place(game, game.realm, order, by).order
                    write_line(game, game.realm, order.id, order.id, GM)
                    written[order.id], view = kind.key, game.view(game.realm)
        game.tick()
        game.step = None
    told = [bare(line.fact.told) for line in spoken(game)]
    waiting = [*game.realm.orders, *(one.terms for one in wars.waiting(game, approval.KIND, None))]
    assert sorted([*told, *(bare(one.line) for one in waiting if one.line)]) == sorted(written)
    assert len({written[key] for key in told}) > 8
    events = {event.id: event for event in game.events}
    for line in spoken(game):
        if line.audience.everyone:
            assert events[line.cause].audience.everyone and "r1" in events[line.cause].about
        elif line.audience != only("r1"):
            assert written[bare(line.fact.told)] in ("envoy", "proposal")
