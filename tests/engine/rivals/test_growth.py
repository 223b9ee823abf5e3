import pytest

from engine.economy import means
from engine.rivals import fortunes, growth, rulers
from engine.state.rival import POOR, RICH, STEADY
from engine.state.steps import Step
from tests.support.worlds import world


def year(roll, **figures):
    game = world()
    game.step = Step.RIVAL_GROWTH
    rival = game.rivals()[0]
    for figure, value in {"rank": "lord", "legitimacy": 45, "stability": 5, **figures}.items():
        setattr(rival, figure, value)
    game.load("rival growth", roll, owner=rival)
    game.load("rival growth", 10, 10, 10)
    growth.grow(game)
    return game, rival


@pytest.mark.parametrize(("roll", "band"), [(1, POOR), (3, POOR), (4, STEADY), (15, STEADY), (16, RICH), (19, RICH)])
def test_the_roll_moves_the_treasury(roll, band):
    _, rival = year(roll)
    assert (rival.treasury, len(rival.provinces), rival.rank) == (band, 3, "lord")


@pytest.mark.parametrize(("stability", "provinces", "band"), [(2, 2, STEADY), (3, 3, POOR)])
def test_a_decline_at_stability_two_is_a_revolt_instead(stability, provinces, band):
    game, rival = year(2, stability=stability)
    assert (len(rival.provinces), rival.treasury, len(game.rivals())) == (provinces, band, 7 - provinces)


def test_a_rich_rival_grows_by_an_unclaimed_province():
    game, rival = year(17, treasury=RICH)
    assert game.lands(rival)[3].name == game.facts("rival-settled")[0]["province"]


@pytest.mark.parametrize(("legitimacy", "rank"), [(49, "lord"), (50, "duke")])
def test_a_twenty_is_a_rise_if_legitimacy_allows(legitimacy, rank):
    assert year(20, legitimacy=legitimacy)[1].rank == rank


def test_a_rival_without_the_legitimacy_for_its_rank_sinks():
    assert year(10, legitimacy=20)[1].rank == "baron"


def test_peace_settles_a_rival_and_poverty_shakes_it():
    assert year(10, stability=3)[1].stability == 4
    assert year(10, stability=3, treasury=POOR)[1].stability == 2


def test_a_year_of_peace_thins_the_army_and_cools_feelings_to_where_they_still_act():
    game = world()
    rival = game.rivals()[0]
    rival.rank, rival.field_power, rival.veterancy = "lord", 200, 2
    for province in game.lands(rival):
        province.halves = 2
    for before, after in ((5, 4), (3, 3), (0, 0), (-2, -2), (-3, -2)):
        rival.relations["r1"] = game.realm.relations[rival.id] = before
        fortunes.close_year(game, rival)
        assert game.realm.relations[rival.id] == after
    assert (rival.field_power, rival.veterancy) == (135, 0)  # 180, 162, 146, and then its standing army


def test_spending_more_than_a_years_income_costs_a_band():
    game, rival = year(10)
    means.spend(game, rival, 180, "A test")
    assert rival.treasury == STEADY
    means.spend(game, rival, 1, "A test")
    assert (rival.treasury, rival.outlay) == (POOR, 0)


def test_no_ruler_lives_for_ever_but_a_scripted_one():
    game = world()
    game.step = Step.AGING
    scripted, *mortal = game.rivals()
    scripted.scripted = True
    first = {rival.id: (rival.ruler, rival.legitimacy) for rival in game.rivals()}
    for rival in game.rivals():
        rival.ruler_age = 150
    rulers.age_a_year(game)
    assert (scripted.ruler, scripted.ruler_age) == (first[scripted.id][0], 151)
    for rival in mortal:
        assert rival.ruler != first[rival.id][0] and 19 <= rival.ruler_age <= 46
        assert rival.legitimacy == first[rival.id][1] - 10
