import pytest

from engine import outcomes
from engine.calendar import Span
from engine.dominion import growth, payments, provinces, unrest
from engine.dominion.stability import resting_unrest, stability
from engine.state.decisions import Scene
from engine.state.economy import ABUNDANT, FULFILLED, SHORT
from tests.worlds import world


def minority(game):
    return next(province for province in game.lands() if province.religion != game.realm.religion)


def revolts(game):
    return outcomes.threads_of(game, game.realm, "revolt")


@pytest.mark.parametrize(
    ("enthusiasm", "tax", "resting"), [(40, "low", 32), (40, "high", 52), (10, "normal", 55), (100, "normal", 10)]
)
def test_resting_unrest_of_a_province_of_another_culture_and_religion(enthusiasm, tax, resting):
    game = world()
    game.realm.enthusiasm, game.realm.tax = enthusiasm, tax
    assert resting_unrest(game.view(game.realm), minority(game)).value == resting


@pytest.mark.parametrize(("enthusiasm", "seething", "steady"), [(39, 0, 4), (100, 0, 10), (100, 2, 8), (0, 3, 1)])
def test_stability(enthusiasm, seething, steady):
    game = world()
    game.realm.enthusiasm = enthusiasm
    for province in game.lands()[:seething]:
        province.unrest = 75
    assert stability(game.view(game.realm)).value == steady


@pytest.mark.parametrize(("before", "after"), [(0, 5), (18, 20), (20, 20), (60, 55)])
def test_unrest_drifts_five_toward_its_resting_level(before, after):
    game = world()
    game.lands()[0].unrest = before
    unrest.drift(game)
    assert game.lands()[0].unrest == after


def test_a_revolt_opens_at_75_and_closes_under_60():
    game = world()
    for before, threads in [(79, 0), (80, 1), (90, 1), (65, 1), (64, 0)]:
        minority(game).unrest = before
        unrest.drift(game)
        assert len(revolts(game)) == threads


def test_a_revolt_stirred_up_in_a_calm_province_does_not_close_by_itself():
    game = world()
    outcomes.open_thread(game, game.realm, "revolt", Scene(province=minority(game).id), stage=2)
    unrest.drift(game)
    assert len(revolts(game)) == 1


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


@pytest.mark.parametrize(("civics", "prosperity", "enthusiasm"), [([], 33, 33), (["imperialism"], 40, 50)])
def test_gaining_a_province_costs_5_and_5_for_each_point_of_size(civics, prosperity, enthusiasm):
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


@pytest.mark.parametrize(("band", "born"), [(SHORT, 0), (FULFILLED, 2), (ABUNDANT, 4)])
def test_four_points_of_growth_are_a_commoner(band, born):
    game = world()
    game.realm.needs["grain"] = band
    for _ in range(8):
        growth.grow(game)
    assert minority(game).commoners == 8 + born


def test_a_province_stops_at_15_pops_for_each_point_of_size_and_a_third_burghers():
    game = world()
    game.load("promotion", *[6] * 100)
    for _ in range(40):
        growth.grow(game)
    assert (game.lands()[0].commoners, game.lands()[0].burghers) == (10, 5)


@pytest.mark.parametrize(
    ("roll", "anger", "goods", "burghers"),
    [(6, 24, FULFILLED, 3), (5, 24, FULFILLED, 2), (6, 25, FULFILLED, 2), (6, 0, SHORT, 2)],
)
def test_promotion_needs_goods_quiet_and_a_six(roll, anger, goods, burghers):
    game = world()
    capital = game.lands()[0]
    capital.unrest, game.realm.needs["goods"] = anger, goods
    game.load("promotion", roll)
    growth.grow(game)
    assert (capital.burghers, capital.pops) == (burghers, 10)


def test_imperialism_rewards_a_province_only_once():
    game = world()
    rival = game.rivals()[0]
    prize, game.realm.civics = game.lands(rival)[-1], ["imperialism"]
    for owner in (game.realm, rival, game.realm):
        provinces.transfer(game, prize, owner, "Ceded")
    assert (game.realm.prosperity, game.realm.enthusiasm) == (40, 50)
