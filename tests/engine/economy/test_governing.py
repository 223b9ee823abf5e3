import pytest

from engine.base.refusal import Refusal
from engine.core.characteristics import military
from engine.core.effects import pairs
from engine.economy import collect, governing, provinces, rank, settling
from engine.economy.stability import resting_unrest
from engine.realms.founding import found, open_for_play
from engine.state.steps import Step
from engine.war import wars
from engine.world.land import hand_over, join
from tests.support.economy import act, months, unclaimed
from tests.support.wars import border, declare, plain
from tests.support.worlds import world


def widen(game, count):
    """Give the first realm integrated provinces like its own, each further from the capital than the last."""
    game.realm.rank = "baron"  # which governs five
    capital, bare = game.lands()[:2]
    for number in range(count):
        place = (capital.position[0] + 10_000 * (number + 1), capital.position[1])
        changes = {"id": f"far{number}", "name": f"Far {number}", "position": place, "owner": None, "neighbours": []}
        changes |= {"culture": game.realm.culture, "religion": game.realm.religion, "unrest": 30, "seas": {}}
        land = game.game.provinces[changes["id"]] = bare.copied().altered(**changes)
        hand_over(game, land, game.realm)
    return game.lands()[3:]


def test_the_furthest_provinces_beyond_the_rank_pay_half_and_are_restless():
    game = world()
    *_, near, far = widen(game, 3)
    view = game.view(game.realm)
    assert list(governing.ungoverned(view)) == [far.id]
    assert (resting_unrest(view, near).value, resting_unrest(view, far).value) == (20, 35)
    paid = dict(pairs(collect.income(view).parts))
    assert (paid[near.name], paid[f"{far.name} (ungoverned)"]) == (14, 7)
    game.realm.rank = "king"
    assert not governing.ungoverned(game.view(game.realm))


def test_ratings_slip_toward_what_can_be_sustained_and_size_is_as_printed():
    game = world()
    widen(game, 5)
    game.realm.rank = "duke"  # 20 + 280 ÷ 8, less 4 for the eighth province, is 51
    game.realm.civics, game.realm.prosperity, game.realm.enthusiasm = ["imperialism"], 50, 80
    governing.slip(game)
    assert (game.realm.prosperity, game.realm.enthusiasm) == (50, 71)
    assert military(game.view(game.realm)).value == 71 * 8


@pytest.mark.parametrize(("held", "level"), [(3, 100), (4, 90), (6, 66), (9, 51), (12, 43 - 12), (30, 20)])
def test_a_wider_realm_sustains_less(held, level):
    game = world()
    widen(game, held - 3)
    game.realm.rank = "emperor"
    assert governing.level(game.view(game.realm)).value == level


@pytest.mark.parametrize(("enthusiasm", "warned"), [(65, False), (66, True)])
def test_a_realm_is_told_what_it_can_sustain_once_it_is_near(enthusiasm, warned):
    game = world()
    widen(game, 2)
    game.realm.enthusiasm = enthusiasm
    assert (
        "can sustain Prosperity and Enthusiasm of 76" in " ".join(governing.burden(game.view(game.realm)))
    ) == warned


def test_provinces_integrate_in_turn_and_one_that_waits_is_ungoverned():
    game = world()
    game.realm.rank = "duke"
    first, second = game.lands(game.rivals()[0])[1], game.lands(game.rivals()[1])[1]
    provinces.transfer(game, first, game.realm, "Conquest")
    months(game, 3)
    assert not governing.ungoverned(game.view(game.realm))
    provinces.transfer(game, second, game.realm, "Conquest")
    assert (first.integration, second.integration, governing.level(game.view(game.realm)).value) == (9, 21, 76 - 4)
    months(game, 9)
    assert not governing.ungoverned(game.view(game.realm))


def test_integrated_land_counts_toward_rank():
    game = world()
    widen(game, 4)[0].integration = 1
    assert rank.holdings(game.view(game.realm)).value == 3 + 3


def test_a_realm_that_starts_large_governs_all_of_it_at_any_rank():
    game = world()
    widen(game, 20)
    open_for_play(game, game.realm)
    game.realm.rank = "gentry"
    assert governing.reach(game.view(game.realm)).value == 25
    assert governing.reach(game.view(game.realm), "lord").value == 26
    assert governing.level(game.view(game.realm)).value == 100


def test_a_realm_settles_one_province_at_a_time_and_pays_more_for_each():
    game = world()
    game.realm.coin = 500
    first, second = unclaimed(game, game.realm)[0], game.lands(game.rivals()[0])[1]
    hand_over(game, second, None)
    join(second, game.lands()[0])
    game.order("settle", "settle", target=second.id)
    assert game.order("settle", "settle", target=first.id).replaced
    act(game)
    assert (first.culture, first.religion) == (game.realm.culture, game.realm.religion)
    first.integration = game.date.months_to_turn + 1
    with pytest.raises(Refusal, match="one province at a time"):
        game.order("settle", "settle", target=second.id)
    first.integration -= 1
    assert game.order("settle", "settle", target=second.id).preview.price.coin == 65


def test_a_coast_opens_every_free_coast_and_a_port_makes_it_cheaper():
    game = world()
    home, shore = game.lands()[1], widen(game, 1)[0]
    hand_over(game, shore, None)
    for land in game.lands():
        land.coastal = False
    shore.coastal = True
    with pytest.raises(Refusal, match="if you have a coast"):
        game.order("settle", "settle", target=shore.id)
    home.coastal, game.realm.coin = True, 200
    assert game.order("settle", "settle", target=shore.id).preview.price.coin == 100
    home.holdings = ["port"]
    assert game.order("settle", "settle", target=shore.id).preview.price.coin == 75


@pytest.mark.parametrize(("feeling", "claims"), [(0, False), (-1, True)])
def test_settling_offends_whoever_borders_the_land_as_the_card_said(feeling, claims):
    game = world()
    land, rival = unclaimed(game, game.realm)[0], game.rivals()[0]
    join(land, game.lands(rival)[0])
    for other in game.rivals():
        game.realm.relations[other.id] = other.relations["r1"] = feeling if other is rival else 3
    said = " ".join(game.order("settle", "settle", target=land.id).preview.lines)
    assert rival.id in settling.offended(game.view(game.realm), game.view(game.realm).land(land.id))
    act(game)
    assert rival.relations["r1"] == feeling - 1
    assert (f"gives {rival.name} a claim" in said, bool(game.game.affairs.claim(rival.id, "r1"))) == (claims, claims)


@pytest.mark.parametrize(("seasons", "rating", "coin"), [(3, 40, 100), (13, 49, 175), (60, 70, 350)])
def test_a_latecomer_has_means_to_fit_the_year_and_a_truce(seasons, rating, coin):
    game = world()
    game.game.date, game.step = game.date.next_month(3 * seasons), Step.DATE
    late = found(game, "Latewick")
    assert (late.prosperity, late.enthusiasm, late.coin) == (rating, rating, coin)
    assert wars.can_declare(game, game.realm, late) == (seasons < 4)
    assert {truce.until for truce in game.game.affairs.truces} <= {game.date.next_turn(8)}


def test_each_ungoverned_province_is_more_restless_than_the_last():
    game = world()
    far = widen(game, 5)[2:]
    assert [resting_unrest(game.view(game.realm), one).value for one in far] == [35, 45, 55]


def test_an_attack_that_would_overstretch_the_realm_says_so():
    game = plain()
    rival, _, prize = border(game)
    declare(game, game.realm, rival, prize)
    widen(game, 2)
    game.realm.enthusiasm = 60
    said = " ".join(game.order("attack", "attack", target=prize.id).preview.lines)
    assert "Far 1 would be ungoverned, paying only 50% of the usual coin, with 15 more unrest." in said
    assert "With 6 provinces the realm could sustain Prosperity and Enthusiasm of 62." in said


@pytest.mark.parametrize("seed", range(4))
def test_the_sites_that_are_listed_are_those_that_can_be_named(seed):
    game = world(seed)
    view, settle = game.view(game.realm), settling.Settle()
    named = {key for key in game.game.provinces if settle.target_called(view, settle.key, key)}
    assert named and named == {land.id for land in settling.sites(view)}
