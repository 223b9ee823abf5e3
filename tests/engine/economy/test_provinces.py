import pytest

from engine.base.calendar import Span
from engine.core import outcomes
from engine.economy import payments, provinces
from engine.state.decisions import Scene
from tests.support.economy import minority, revolts
from tests.support.worlds import world


def test_a_revolt_that_reaches_6_makes_a_hostile_rival():
    game = world(rivals=0)
    lost = minority(game)
    outcomes.open_thread(game, game.realm, "revolt", Scene(province=lost.id), stage=5)
    game.tick(Span.MONTH)
    game.tick(Span.MONTH)
    rebels = game.game.rivals[lost.owner]
    assert (rebels.provinces, rebels.religion, rebels.relations["r1"]) == ([lost.id], lost.religion, -3)
    assert (len(game.lands()), revolts(game)) == (2, [])


def test_a_capital_costs_15_legitimacy_instead_of_seceding():
    game = world()
    capital = game.lands()[0]
    capital.unrest = 90
    provinces.secede(game, capital)
    assert (capital.owner, capital.unrest, game.realm.legitimacy) == ("r1", 50, 35)


@pytest.mark.parametrize(("civics", "prosperity", "enthusiasm"), [([], 37, 37), (["imperialism"], 40, 50)])
def test_gaining_a_province_costs_2_and_2_for_each_point_of_size(civics, prosperity, enthusiasm):
    game = world()
    rival = game.rivals()[0]
    prize = game.lands(rival)[-1]
    game.realm.civics, prize.halves = civics, 3
    provinces.transfer(game, prize, game.realm, "Conquered")
    assert (game.realm.prosperity, game.realm.enthusiasm, prize.integration) == (prosperity, enthusiasm, 12)
    assert [(gain.province, gain.taken_from) for gain in game.realm.gains] == [(prize.id, rival.id)]


def test_a_lost_capital_moves_the_court_and_the_army_and_ends_what_was_under_way_there():
    game = world()
    capital, _, largest = game.lands()
    largest.halves, capital.building = 3, {"walls": 2}
    outcomes.open_thread(game, game.realm, "revolt", Scene(province=capital.id))
    provinces.transfer(game, capital, game.rivals()[0], "Conquered")
    assert (game.realm.capital, game.realm.legitimacy) == (largest.id, 40)
    assert [(army.home, army.province) for army in game.realm.armies.values()] == [(largest.id, largest.id)]
    assert (capital.building, revolts(game)) == ({}, [])


def test_a_realm_with_no_province_falls_and_leaves_nothing_waiting():
    game = world(realms=2)
    game.tick()
    game.order("loan", "loan")
    payments.open_route(game, game.realm, game.second)
    outcomes.open_thread(game, game.realm, "revolt", Scene())
    game.lands(game.second)[0].occupier = "r1"
    for province in game.lands():
        provinces.transfer(game, province, None, "Abandoned")
    view = game.view(game.realm)
    assert (view.threads, view.decisions, game.realm.orders, payments.between(game.second, "r1")) == ({}, {}, [], [])
    assert (len(game.facts("realm-fell")), game.lands(game.second)[0].occupier) == (1, None)
    game.tick(Span.YEAR)
    assert game.realm not in game.realms()


def test_imperialism_rewards_a_province_only_once():
    game = world()
    rival = game.rivals()[0]
    prize, game.realm.civics = game.lands(rival)[-1], ["imperialism"]
    for owner in (game.realm, rival, game.realm):
        provinces.transfer(game, prize, owner, "Ceded")
    assert (game.realm.prosperity, game.realm.enthusiasm) == (40, 50)
