"""A still view keeps its answers. They are those of a fresh view, and no other view keeps any."""

import pytest

from engine import turn
from engine.core import d100, effects
from engine.core.orders.kind import OrderKind
from engine.economy.prospects import imagined
from engine.handlers import ORDERS
from engine.rules.effects import Figure
from engine.rules.realm import Civic
from tests.support import random_player
from tests.support.worlds import world


def all_that_is_asked(view):
    places = [None, *view.provinces]
    skills = list(view.rules.skills)[::5]
    return (
        [list(effects.held(view, figure, place)) for figure in Figure for place in places],
        [d100.odds(view, one, skills, tags, 1) for one in view.realm.officers.values() for tags in ([], ["project"])],
        effects.size(view),
        effects.halves(view),
        [view.land(key) for key in view.lands],
    )


@pytest.mark.parametrize("seed", range(3))
def test_a_still_view_answers_as_a_fresh_one_however_often_it_is_asked(seed):
    play = world(seed=seed, realms=1)
    play.realm.constructions = list(play.rules.constructions)[seed::3]
    play.realm.imported = list(play.rules.resources)[seed::4]
    for _ in range(3):
        random_player.take_turn(play, seed)
        turn.advance(play)
        still = play.view(play.realm).still()
        assert all_that_is_asked(still) == all_that_is_asked(still) == all_that_is_asked(play.view(play.realm))


def test_only_a_still_view_misses_a_change_and_what_is_supposed_of_it_starts_afresh():
    play = world(realms=1)
    plain = play.view(play.realm)
    still = plain.still()
    dreamt = imagined(still)
    was = effects.size(plain).value
    assert effects.size(still).value == effects.size(dreamt).value == was
    first = still.provinces[0]
    larger = still.supposing(provinces=[first.altered(halves=first.halves + 3)])
    first.halves += 1
    dreamt.provinces[0].halves += 2
    assert [effects.size(view).value - was for view in (still, plain, dreamt, larger)] == [0, 1, 2, 3]
    assert [effects.halves(view) - was for view in (plain, larger)] == [1, 3]


def test_every_kind_of_order_is_called_what_its_choices_say():
    play = world(realms=1)
    turn.advance(play)
    view = play.view(play.realm)
    for kind in (kind for kind in ORDERS.kinds.values() if kind.offered(view)):
        named = {choice.id: choice.name for choice in kind.choices(view)}
        for name in (*named, "undeveloped", "nothing"):
            assert kind.called(view, name) == named.get(name)


def test_every_target_is_called_what_its_list_says():
    play = world(realms=2)
    view, (fallen, *_) = play.view(play.realm), play.rivals()
    fallen.provinces = []
    for kind in (kind for kind in ORDERS.kinds.values() if type(kind).target_called is not OrderKind.target_called):
        for name in (choice.id for choice in kind.choices(view)):
            named = {target.id: target.name for target in kind.targets(view, name) or ()}
            for target in (*view.names, *play.game.provinces, "nothing"):
                assert kind.target_called(view, name, target) == named.get(target)


def test_records_that_are_made_as_they_are_read_are_those_that_are_made_at_once():
    play = world(realms=2)
    view, (fallen, *_) = play.onlooker(), play.rivals()
    fallen.provinces = []
    assert list(view.lands.items()) == [(key, view.land(key)) for key in play.game.provinces]
    assert list(view.polities.items()) == [(key, view.polity(key)) for key in view.names if key != fallen.id]
    assert fallen.id not in view.polities
    assert view.polities.get(fallen.id) is view.lands.get("nowhere") is None


def test_what_is_cached_from_one_set_of_rules_is_never_given_for_another():
    play = world(realms=1)
    play.realm.civics = [key := next(iter(play.rules.civics))]
    civics, totals = play.rules.civics, []
    for amount in (1, 2, 3):
        row = Civic(name="Pride", effects=[{"figure": "prestige", "amount": amount}])
        play.rules = play.rules.altered(civics=civics | {key: row})
        totals.append(effects.total(play.view(play.realm), Figure.PRESTIGE).value)
    assert totals == [1, 2, 3]
