import pytest

from engine.economy import provinces
from engine.rivals import rising
from engine.state.rival import POOR
from engine.state.steps import Step
from engine.war import occupation, pacts
from engine.world import homeland, land
from tests.support.powers import arm
from tests.support.worlds import world

STILL = {"settling_chance": 0, "small_chance": 0}


def year_end(**rule):
    game = world(overrides={"rising": rule})
    game.game.date, game.step = game.date.next_turn(), Step.RIVAL_GROWTH
    homeland.release_spare_land(game)
    for rival in game.rivals():
        rival.rank, rival.legitimacy = "lord", 45
    return game


def conquer(game, rival, victor):
    for province in reversed(game.lands(rival)):
        occupation.cede(game, province, victor, "Conquest", None)


def test_rivals_settle_but_leave_the_players_their_room():
    game = year_end(settling_chance=100, small_chance=100)
    room = {near for own in game.lands() for near in own.neighbours if not game.game.provinces[near].owner}
    poor = game.rivals()[0]
    poor.treasury, had = POOR, len(poor.provinces)
    for _ in range(8):
        rising.pass_a_year(game)
    assert room and not any(game.game.provinces[key].owner for key in room)
    assert max(sum(one.halves for one in game.lands(rival)) for rival in game.rivals()) == 2 * 7  # a Lord's fill
    assert len(poor.provinces) == had


@pytest.mark.parametrize(("legitimacy", "rank"), [(59, "lord"), (60, "duke")])
def test_one_that_has_filled_its_rank_rises_if_it_has_legitimacy_to_spare(legitimacy, rank):
    game = year_end(**STILL, size=1, size_a_rank=1)
    rival = game.rivals()[0]
    rival.legitimacy = legitimacy
    rising.pass_a_year(game)
    assert rival.rank == rank


@pytest.mark.parametrize(("seasons", "stands"), [(3, True), (4, False)])
def test_a_rebel_province_that_stays_alone_joins_a_neighbour_and_is_not_replaced(seasons, stands):
    game = year_end(**STILL)
    province = game.lands(game.rivals()[0])[1]
    provinces.secede(game, province)
    rebels = game.game.rivals[province.owner]
    game.game.date = game.date.next_turn(seasons)
    rising.pass_a_year(game)
    assert (rebels.standing, len(game.rivals()), province.owner in game.game.rivals) == (stands, 4 + stands, True)


def test_the_exiles_of_a_fallen_rival_found_one_new_one_with_a_grudge():
    game = year_end(**STILL)
    fallen, kept = game.rivals()[0], land.set_aside(game.game)
    conquer(game, fallen, game.realm)
    for _ in range(2):
        rising.pass_a_year(game)
    heir = game.rivals()[-1]
    assert [(fact["rival"], fact["fallen"]) for fact in game.facts("exiles-rose")] == [(heir.name, fallen.name)]
    assert (len(heir.provinces), heir.relations["r1"], game.realm.relations[heir.id]) == (3, -3, -3)
    assert kept.isdisjoint(province.position for province in game.lands(heir))


def test_with_no_room_the_largest_rival_splits():
    game = year_end(**STILL, wilds_left=1000, splits_from=5)
    largest, fallen, *_ = game.rivals()
    conquer(game, fallen, largest)
    held = set(largest.provinces)
    rising.pass_a_year(game)
    heir = game.rivals()[-1]
    assert game.facts("rival-split")[0]["rival"] == heir.name
    assert {*largest.provinces, *heir.provinces} == held and largest.capital in largest.provinces


@pytest.mark.parametrize(("power", "loyalty"), [(200, 2), (195, 1)])
def test_a_vassal_that_is_not_overawed_chafes(power, loyalty):
    game = year_end(**STILL)
    vassal = game.rivals()[0]
    vassal.field_power = 100
    arm(game, game.realm, power)
    pacts.sign(game, "vassalage", game.realm, vassal)
    rising.pass_a_year(game)
    assert game.game.fealties[vassal.id].loyalty == loyalty
