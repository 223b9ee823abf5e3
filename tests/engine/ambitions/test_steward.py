"""The steward chooses ambitions and gives the orders that lead toward them."""

import pytest

from engine.ambitions import oaths
from engine.base.calendar import Span
from engine.estate import advice as estate_advice
from engine.estate import planning
from engine.state.game import Wars
from engine.steward import regency
from engine.steward.advice import advise
from engine.steward.plan import Charge
from engine.war import wars
from tests.support.ambitions import fates, offer, take
from tests.support.worlds import world


def advice(game, **charge):
    return [counsel.what for counsel in advise(game.view(game.realm), Charge("r1", **charge))]


def test_it_sees_an_ambition_through():
    game = world(rivals=0)
    game.realm.coin = 500
    take(game, "academy")
    for _ in range(5):
        regency.advance(game, Span.SEASON, regency.everywhere(game.game))
    assert ("academy", "met", 4) in fates(game.realm)


def test_it_takes_a_rare_chance_and_otherwise_the_sphere_that_it_has_tried_least():
    game = world()
    oaths.give_up(game, game.realm, take(game, "prosper").id)
    untried, tried = offer(game, "beloved"), offer(game, "double-the-rolls")
    game.realm.aims = [untried, tried]
    assert f"Swear to {untried.aim}" in advice(game)
    wars.declare(game, game.game.polity(game.game.neighbours(game.realm)[0]), game.realm)
    rare = offer(game, "win-the-war")
    game.realm.aims = [rare, untried, tried]
    assert f"Resolve in secret to {rare.aim}" in advice(game)


def test_the_advice_that_chooses_one_serves_it_too():
    game = world(houses=True)
    offer(game, "house-law")
    assert sum("3 Law" in what for what in advice(game)) == 3  # each month of the season


@pytest.mark.parametrize(("key", "settles"), [("know-thy-enemy", True), ("prosper", False)])
def test_it_does_not_spend_the_prosperity_that_an_ambition_needs(key, settles):
    game = world()
    game.realm.coin, game.realm.prosperity, game.realm.enthusiasm = 500, 60, 60
    for province in game.game.provinces.values():
        province.culture, province.religion = game.realm.culture, game.realm.religion
    take(game, key)
    game.realm.aims = []
    assert any(what.startswith("Settle") for what in advice(game)) == settles


@pytest.mark.parametrize(
    ("key", "work"), [("broad-acres", "Buy"), ("burn-the-camps", "Buy"), ("model-estate", "Build")]
)
def test_the_reeve_serves_the_estates_ambitions(key, work):
    game = world(estates=True)
    take(game, key)
    game.realm.estate.revenue = 400
    serving = [one for one in estate_advice.advise(game.view(game.realm)) if one.why == planning.FOR_AN_AMBITION]
    assert [one.what.split()[0] for one in serving] == [work]


def test_it_picks_no_quarrel_for_a_player():
    game = world()
    name = offer(game, "wreck").aim
    assert [any(name in what for what in advice(game, bold=bold)) for bold in (False, True)] == [False, True]


@pytest.mark.parametrize(
    ("bold", "leave", "declares"), [(True, Wars.RIVALS, True), (True, Wars.ASK, False), (False, Wars.OPEN, False)]
)
def test_it_declares_war_only_where_nobody_plays_and_no_leave_is_needed(bold, leave, declares):
    game = world()
    game.game.settings.wars, game.realm.enthusiasm = leave, 100
    game.realm.religion = "Other"
    take(game, "holy-war")
    assert any(what.startswith("Declare war") for what in advice(game, bold=bold)) == declares
