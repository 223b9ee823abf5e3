import pytest

from engine.court.chapter import count_poorer_realms
from engine.economy import means
from engine.rivals import arming, estimates, fortunes
from engine.rules import load_rules
from engine.state.learnt import Learnt, RivalFigures
from engine.state.rival import POOR, STEADY, Fear
from engine.steward import abroad
from engine.steward.advice import advise
from engine.steward.plan import Charge
from engine.war import allies
from tests.support.arena import Arena
from tests.support.powers import arm, level


def levies(a, seasons=1):
    for _ in range(seasons):
        a.play.game.date = a.play.date.next_turn()
        arming.raise_levies(a.play)
    return a.rival.field_power


@pytest.fixture
def a():
    return level(Arena("expansionist"))


@pytest.mark.parametrize(
    ("rank", "size", "muster"),
    [("lord", 3, 180), ("gentry", 1, 60), ("duke", 10, 530), ("king", 23, 710), ("king", 3, 520)],
)
def test_full_muster_follows_land_and_rank(rank, size, muster):
    assert means.muster_of(load_rules(), rank, 2 * size) == muster


def test_levies_make_up_the_standing_army_quietly_and_no_more(a):
    a.has(field_power=70)
    assert [levies(a) for _ in range(3)] == [102, 134, 135]
    assert a.strong.field_power == 170
    assert not a.play.facts("rival-arms")


def test_a_poor_rival_raises_half_and_a_scripted_one_nothing(a):
    a.has(treasury=POOR)
    a.weak.scripted = True
    arm(a.play, a.realm, 500)
    assert (levies(a), a.weak.field_power, a.weak.fear) == (116, 60, None)


@pytest.mark.parametrize(("power", "ends_with", "arms"), [(200, 135, False), (210, 189, True), (900, 630, True)])
def test_it_arms_to_most_of_a_neighbour_as_far_as_its_land_will_bear(a, power, ends_with, arms):
    arm(a.play, a.realm, power)
    assert levies(a, 20) == ends_with
    assert [fact["rival"] for fact in a.play.facts("rival-arms", a.realm)].count(a.rival.name) == arms


@pytest.mark.parametrize(("power", "ends_with"), [(300, 390), (900, 900)])
def test_in_a_coalition_it_aims_higher_and_can_bear_more(a, power, ends_with):
    arm(a.play, a.realm, power)
    allies.join_coalition(a.play, a.rival, a.realm)
    assert levies(a, 30) == ends_with


def test_in_peace_only_the_greatest_neighbour_that_is_no_ally_keeps_pace(a):
    arm(a.play, a.realm, 700)
    a.strong.rank = "king"
    assert (levies(a, 14), a.strong.field_power) == (455, 630)
    a.sign("defensive", a.strong)
    assert levies(a, 11) == 630


def test_a_rival_grows_richer_for_haven_each_year_up_to_a_limit(a):
    a.realm.civics, a.realm.prosperity = ["haven"], 51
    for rival in a.play.rivals():
        rival.treasury = STEADY
    counted = []
    for _ in range(8):
        count_poorer_realms(a.play, a.realm)
        counted.append(a.realm.poorer_realms)
        for rival in a.play.rivals():
            fortunes.close_year(a.play, rival)
    assert counted == [3, 3, 3, 0, 0, 0, 0, 0]  # 40, 45, 50, 55
    assert a.rival.growth == 30


def test_it_does_not_arm_against_an_ally_or_a_distant_realm(a):
    arm(a.play, a.realm, 500)
    a.sign("defensive")
    for province in (*a.play.lands(a.weak), *a.play.lands()):
        province.neighbours = [key for key in province.neighbours if key not in (*a.weak.provinces, *a.realm.provinces)]
    levies(a)
    assert [rival for rival in a.play.rivals() if rival.fear] == [a.strong]


def test_it_keeps_its_levies_through_the_year_and_stands_down_when_the_danger_is_past(a):
    arm(a.play, a.realm, 300)
    levies(a, 8)
    fortunes.close_year(a.play, a.rival)
    assert a.rival.field_power == 270
    arm(a.play, a.realm, 200)
    levies(a)
    assert a.rival.fear
    arm(a.play, a.realm, 150)
    levies(a)
    assert not a.rival.fear and a.rival.name in [fact["rival"] for fact in a.play.facts("rival-stood-down", a.realm)]


def test_an_army_raised_against_one_realm_is_not_turned_on_another():
    a = level(Arena("expansionist", realms=2))
    a.has(field_power=150)
    arm(a.play, a.play.second, 500)
    levies(a, 5)
    assert a.roll(7) != "War from strength" and not a.enemies
    a.has(fear=None)
    assert a.roll(7) == "War from strength"


def test_the_guess_follows_the_levies_and_never_the_secret_figure(a):
    a.has(field_power=5)
    assert estimates.supposed_power(a.play.view(a.realm), a.rival.id) == 135
    arm(a.play, a.realm, 300)
    levies(a, 2)
    assert estimates.supposed_power(a.play.view(a.realm), a.rival.id) == 135 + 2 * 32
    seen = RivalFigures(date=a.play.date, stability=5, legitimacy=50, treasury=1, field_power=69, veterancy=0)
    a.realm.learnt[a.rival.id] = Learnt(rival=seen)
    assert levies(a) == estimates.supposed_power(a.play.view(a.realm), a.rival.id) == 69 + 32
    assert levies(a, 9) == estimates.supposed_power(a.play.view(a.realm), a.rival.id) == 270


def test_each_year_of_arming_sours_it_as_far_as_hostility(a):
    arm(a.play, a.realm, 300)
    a.feels(3)
    levies(a)
    for feeling in (2, 1, 0, -1, -2, -2):
        fortunes.close_year(a.play, a.rival)
        assert a.feeling == feeling


@pytest.mark.parametrize(("power", "declares"), [(155, False), (156, True)])
def test_a_realms_friends_give_its_enemies_pause(power, declares):
    a = Arena("expansionist")
    a.feels(3, a.strong)  # 140 and 170
    a.has(field_power=power)
    assert (a.roll(7) == "War from strength") == declares


def test_it_recruits_past_its_full_muster_only_against_the_realm_that_it_fears(a):
    arm(a.play, a.realm, 300)
    levies(a, 8)
    assert a.roll(2, a.weak) != "Raise a host"
    a.play.load("recruits", 4, 4)
    assert (a.roll(1), a.rival.field_power) == ("Raise a host", 270 + 8 * 5)  # +1, for the realm is shaky
    assert a.play.facts("rival-mustered", a.realm)[0]["realm"] == a.realm.name


def test_the_steward_runs_no_race_with_a_rival_that_would_only_match_it(a):
    def raises():
        return bool(advise(a.play.view(a.realm), Charge(a.realm.id, ()), [abroad.arm]))

    a.realm.coin, a.realm.prosperity = 200, 90  # which is no hoard
    a.feels(-3)
    a.rival.rank = "king"
    assert raises()
    a.has(fear=Fear(of=a.realm.id, since=a.play.date))
    assert not raises()
