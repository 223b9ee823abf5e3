import pytest

from engine.rivals import leagues
from engine.rivals.moves import warpath
from engine.war import campaigns, judgement
from engine.war.terms import Offer
from tests.support.arena import Arena
from tests.support.powers import arm, level


def grown(size, **options):
    a = level(Arena("cautious", **options))
    a.play.lands()[0].halves = 2 * (size - 2)
    return a


def members(a):
    leagues.form(a.play)
    return a.affairs.coalition_against(a.realm.id)


def wait(a, seasons):
    for _ in range(seasons):
        a.play.game.date = a.play.date.next_turn()
        leagues.march(a.play)


@pytest.mark.parametrize(("size", "joined"), [(7, 0), (8, 3)])
def test_the_neighbours_league_against_size_eight(size, joined):
    assert len(members(grown(size))) == joined


@pytest.mark.parametrize(("size", "joined"), [(14, 0), (15, 3)])
def test_among_great_states_it_takes_half_as_much_again(size, joined):
    a = grown(size)
    for rival in a.play.rivals():
        a.play.lands(rival)[0].halves = 16
    assert len(members(a)) == joined


def test_only_the_largest_of_the_players_is_overmighty():
    a = grown(9, realms=2)
    a.play.lands(a.play.second)[0].halves = 16
    assert not members(a) and a.affairs.coalition_against(a.play.second.id)


def test_vassals_count_and_neither_they_nor_friends_join():
    a = grown(5)
    a.sign("vassalage", a.realm, a.weak)
    a.feels(3, a.strong)
    assert members(a) == [a.rival.id]


@pytest.mark.parametrize(("power", "warned"), [(210, True), (215, False)])
def test_a_year_on_its_strongest_gives_warning_if_with_help_it_is_as_strong(power, warned):
    a = grown(8)  # 170, and a quarter of 100 and 60
    arm(a.play, a.realm, power)
    members(a)
    wait(a, 3)
    assert not a.play.facts("warning-given")
    wait(a, 1)
    assert [fact["rival"] for fact in a.play.facts("warning-given")] == [a.strong.name] * warned


def test_the_whole_league_goes_to_war_and_makes_one_attack_a_season():
    a = grown(8)
    arm(a.play, a.realm, 200)
    members(a)
    wait(a, 4)
    warpath.act_on_warning(a.play, a.strong)
    assert len(a.affairs.enemies(a.realm.id)) == 3
    campaigns.wage(a.play)
    assert [attack.attacker for attack in a.affairs.attacks] == [a.strong.id]


@pytest.mark.parametrize(
    ("power", "feeling", "borders", "kneels"),
    [(200, 2, True, True), (200, 1, True, False), (195, 5, True, False), (900, 5, False, False)],
)
def test_in_peace_a_cautious_rival_kneels_only_to_a_friendly_neighbour_that_overawes_it(
    power, feeling, borders, kneels
):
    a = level(Arena("cautious"))
    arm(a.play, a.realm, power)
    a.feels(feeling)
    if not borders:
        a.border.neighbours = []
    assert judgement.weigh(a.play, a.rival, Offer("vassalage", a.realm.id, a.rival.id)).accepts == kneels


@pytest.mark.parametrize(("defeats", "kneels"), [(0, False), (1, False), (2, True)])
def test_a_rival_of_another_kind_must_be_beaten(defeats, kneels):
    a = level(Arena("pious"))
    arm(a.play, a.realm, 900)
    a.feels(5)
    if defeats:
        a.war(a.realm, a.rival)
        a.affairs.wars_of(a.rival.id)[0].defeats[a.rival.id] = defeats
    assert judgement.weigh(a.play, a.rival, Offer("vassalage", a.realm.id, a.rival.id)).accepts == kneels
