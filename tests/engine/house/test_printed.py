"""The four actions whose rules are printed."""

from itertools import permutations

import pytest

from engine.calendar import Date
from engine.dominion.provinces import transfer
from engine.house import works
from engine.refusal import Refusal
from engine.war import pacts
from tests import wars
from tests.houses import act, faces, garrisons, give, housed, months, scores

RESOURCES = ["defense", "influence", "lands", "law", "population", "power", "wealth"]
GENERATES = {
    "defense": [],
    "influence": ["law"],
    "lands": ["defense"],
    "law": [],
    "population": ["power"],
    "power": ["influence", "law", "population"],
    "wealth": RESOURCES,
}
WON, LOST = (4, 4, 4), (4, 4, 3)


def last_test(game):
    return game.facts("house-tested")[-1]


@pytest.mark.parametrize(("source", "destination"), list(permutations(RESOURCES, 2)))
def test_each_conversion_is_allowed_or_refused_as_printed(source, destination):
    game = housed()
    if destination in GENERATES[source]:
        act(game, "manage-resources", destination, *faces(6), source=source)
        assert scores(game) == {source: 29, destination: 31}
    else:
        with pytest.raises(Refusal, match="generate"):
            act(game, "manage-resources", destination, source=source)


@pytest.mark.parametrize(("points", "difficulty"), [(1, 6), (2, 9), (3, 12), (5, 18)])
def test_each_further_point_is_a_step_harder(points, difficulty):
    game = housed()
    act(game, "manage-resources", "law", *faces(difficulty - 1), amount=points, source="power")
    assert scores(game) == {}
    act(game, "manage-resources", "law", *faces(difficulty), amount=points, source="power")
    assert scores(game) == {"power": 30 - points, "law": 30 + points}


def test_a_secondary_source_pays_two_and_wealth_three():
    game = housed()
    act(game, "manage-resources", "law", *faces(12), amount=1, source="influence", power=3, wealth=2)
    assert last_test(game)["difficulty"] == 12
    assert scores(game) == {"influence": 29, "power": 24, "wealth": 24, "law": 36}


def test_a_critical_failure_costs_each_source_a_point():
    game = housed()
    act(game, "manage-resources", "law", *faces(7), amount=3, source="influence", wealth=1)
    assert scores(game) == {"influence": 29, "wealth": 29}


def test_what_cannot_be_managed():
    game = housed()
    give(game, "unit", "Elite Cavalry")
    game.realm.house.resources["power"] = 13
    with pytest.raises(Refusal, match="needs 2 free Power; your House has 1"):
        act(game, "manage-resources", "law", amount=2, source="power")
    with pytest.raises(Refusal, match="Lands does not generate Law"):
        act(game, "manage-resources", "law", source="wealth", lands=1)
    with pytest.raises(Refusal, match="Difficulty 27"):
        act(game, "manage-resources", "law", amount=8, source="wealth")


@pytest.mark.parametrize(
    ("kind", "cost", "difficulty", "time"),
    [
        ("tower", 10, 6, 36),
        ("hall", 20, 9, 60),
        ("small-castle", 30, 12, 72),
        ("castle", 40, 15, 96),
        ("superior-castle", 50, 18, 144),
    ],
)
def test_each_defense_holding(kind, cost, difficulty, time):
    game = housed()
    house = game.realm.house
    house.resources["defense"] = 60
    act(game, "build-defenses", kind, *faces(difficulty - 2))
    assert (last_test(game)["difficulty"], house.invested("defense")) == (difficulty, 1)
    game.order("house", "build-defenses", target=kind, repeat=True)
    while game.realm.orders:
        months(game)
    assert (house.invested("defense"), house.score("defense")) == (cost, 60)
    months(game, time - 1)
    assert not garrisons(game)
    months(game)
    assert garrisons(game) == [cost]


@pytest.mark.parametrize(("month", "total", "points"), [(3, 13, 2), (6, 16, 3), (9, 9, 1), (12, 6, 1), (2, 6, 1)])
def test_the_season_modifies_a_roll_of_eleven(month, total, points):
    game = housed()
    game.game.date = Date(1542, month, 1)
    act(game, "build-defenses", "tower", *faces(11))
    assert (last_test(game)["total"], game.realm.house.invested("defense")) == (total, points)


def test_no_more_is_invested_than_is_free():
    game = housed()
    game.realm.house.resources["defense"] = 2
    act(game, "build-defenses", "tower", *faces(24))
    assert game.realm.house.invested("defense") == 2
    with pytest.raises(Refusal, match="1 free Defense"):
        act(game, "build-defenses", "tower")
    works.give_up(game, game.realm, game.realm.house.strongholds[0].id)
    assert game.realm.house.free("defense") == 2


def test_a_tower_from_the_first_roll_to_a_battle():
    def defence(months_of_building):
        game = wars.plain(houses=True)
        rival, home, _ = wars.border(game)
        game.realm.house.resources["defense"] = 10
        game.order("house", "build-defenses", target="tower", repeat=True, details={"province": home.id})
        game.load("house", *faces(19), *faces(19), *faces(19))  # 21 in spring: 4 points, 4 more, and the last 2
        months(game, 3)
        assert not game.realm.orders and game.facts("house-site-paid")[0]["due"] == "1544-05-4"
        months(game, months_of_building)
        wars.declare(game, rival, game.realm, home)
        return wars.fight(game, game.realm, rival)["strength"]

    # Military 120 buys Strength 138 in three Chocobo Knights, and ten more buys Levy Spears besides.
    assert (defence(35), defence(36)) == (138, 148)


def test_holdings_go_with_their_province_and_take_their_points():
    game = housed()
    far = game.lands()[1]
    give(game, "defense holding", "Tower", far.name)
    give(game, "community", "Hamlet", far.name)
    transfer(game, far, game.rivals()[0], "War")
    months(game)
    assert scores(game) == {"defense": 20, "lands": 20} and game.realm.house.assets == garrisons(game) == []


def wilderness(game, terrain="wetlands"):
    near = (game.game.provinces[key] for province in game.lands() for key in province.neighbours)
    land = next(province for province in near if not province.owner)
    land.terrain = terrain
    return land


@pytest.mark.parametrize(("terrain", "cost"), [("wetlands", 13), ("plains", 15), ("hills", 17), ("mountains", 19)])
def test_a_domain_takes_as_many_victory_points_as_it_costs(terrain, cost):
    game = housed()
    land, house = wilderness(game, terrain), game.realm.house
    game.order("house", "acquire-lands", target=land.id, repeat=True)
    game.load("house", *LOST, *WON * cost)
    months(game, cost)
    assert (land.owner, house.invested("lands")) == (None, cost - 1)
    months(game)
    assert (land.owner, land.halves, land.commoners, house.invested("lands")) == ("r1", 1, 4, cost)
    assert [community.points for community in house.communities] == [10] and not game.realm.orders


def test_an_ally_allows_a_second_intrigue():
    game = housed()
    pacts.sign(game, "alliance", game.realm, game.rivals()[0])
    act(game, "acquire-lands", wilderness(game).id, *WON * 3)
    assert game.realm.house.invested("lands") == len(game.facts("house-tested")) == 2


def test_a_stronghold_on_the_land_needs_free_defense_and_ties_it_up():
    game = housed()
    land, house = wilderness(game), game.realm.house
    land.type, house.resources["defense"] = "fortress-2", 19
    with pytest.raises(Refusal, match="needs 20 free Defense"):
        act(game, "acquire-lands", land.id)
    house.resources["defense"] = 20
    for _ in range(13):
        assert house.invested("defense") == 0
        act(game, "acquire-lands", land.id, *WON)
    assert house.invested("defense") == garrisons(game)[0] == 20


def test_walls_on_the_land_are_a_tower():
    game = housed()
    land = wilderness(game)
    land.holdings, game.realm.house.resources["defense"] = ["walls"], 9
    with pytest.raises(Refusal, match="needs 10 free Defense"):
        act(game, "acquire-lands", land.id)


def test_another_houses_hall_on_the_land_needs_free_defense_and_changes_hands():
    game = housed(realms=2)
    land, house = game.lands(game.second)[1], game.realm.house
    land.terrain, house.resources["defense"] = "wetlands", 19
    give(game, "defense holding", "Hall", land.name)
    give(game, "land grant", land.name)
    with pytest.raises(Refusal, match="needs 20 free Defense"):
        act(game, "acquire-lands", land.id)
    house.resources["defense"] = 20
    for _ in range(13):
        act(game, "acquire-lands", land.id, *WON)
    assert [(site.kind, site.points) for site in house.strongholds] == [("hall", 20)]
    assert not game.second.house.strongholds


def test_no_second_intrigue_follows_the_last_victory_point():
    game = housed()
    pacts.sign(game, "alliance", game.realm, game.rivals()[0])
    land = wilderness(game, "wetlands")
    for _ in range(7):
        act(game, "acquire-lands", land.id, *WON * 2)
    assert (land.owner, game.realm.house.invested("lands"), len(game.facts("house-tested"))) == ("r1", 13, 13)


def test_held_land_is_open_only_after_its_holder_is_beaten():
    game = housed()
    rival, _, prize = wars.border(game)
    prize.terrain, felt = "wetlands", rival.relations.get("r1", 0)
    with pytest.raises(Refusal, match="lost no battle"):
        act(game, "acquire-lands", prize.id)
    game.game.affairs.last_defeat[rival.id] = game.date
    for _ in range(13):
        act(game, "acquire-lands", prize.id, *WON)
    assert prize.owner == "r1" and rival.relations["r1"] == felt - 2 and game.game.affairs.claim(rival.id, "r1")


def test_distant_land_needs_the_gms_leave_and_a_suit_ends_when_another_takes_it():
    game = housed()
    near = {key for province in game.lands() for key in province.neighbours}
    far = next(land for land in game.game.provinces.values() if not land.owner and land.id not in near)
    with pytest.raises(Refusal):
        act(game, "acquire-lands", far.id)
    give(game, "land grant", far.name)
    act(game, "acquire-lands", far.id, *WON)
    assert game.realm.house.free("lands") == 29
    transfer(game, far, game.rivals()[0], "Settled")
    months(game)
    assert game.realm.house.free("lands") == 30


@pytest.mark.parametrize(
    ("size", "difficulty", "wait"),
    [(None, 6, 1), ("Hamlet", 9, 3), ("Small Town", 12, 12), ("Large Town", 15, 120), ("Small City", 18, 600)],
)
def test_growth_has_its_difficulty_and_its_wait(size, difficulty, wait):
    game = housed()
    house, seat = game.realm.house, game.realm.capital
    house.resources["lands"] = 60
    if size:
        give(game, "community", size)
    had = house.invested("lands")
    game.order("house", "encourage-growth", target=seat, repeat=True)
    game.load("house", *faces(difficulty - 1), *faces(difficulty + 5))
    months(game, wait)
    assert [test["difficulty"] for test in game.facts("house-tested")] == [difficulty]
    months(game)
    assert house.invested("lands") == had + 2


def test_a_wait_is_one_domains_and_leaves_the_month_to_the_next_order():
    game = housed()
    seat, other, _ = game.lands()
    give(game, "community", "Large Town")
    game.realm.house.resources["lands"] = 60
    game.order("house", "encourage-growth", target=seat.id, repeat=True)
    months(game)
    with pytest.raises(Refusal, match="cannot be rolled again until 1551-03-4"):
        act(game, "encourage-growth", seat.id)
    for _ in range(3):
        act(game, "encourage-growth", other.id, *faces(21))
    assert game.facts("community-grew")[0]["size"] == "hamlet" and game.realm.house.communities[1].points == 10
    assert game.realm.house.score("population") == 31


def test_a_large_city_cannot_grow():
    game = housed()
    give(game, "community", "Large City")
    with pytest.raises(Refusal, match="no further"):
        act(game, "encourage-growth", game.realm.capital)
