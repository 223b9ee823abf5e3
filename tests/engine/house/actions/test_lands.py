import pytest

from engine.base.refusal import Refusal
from engine.economy.provinces import transfer
from engine.war import pacts
from tests.support import wars
from tests.support.houses import act, garrisons, give, housed, months

WON, LOST = (4, 4, 4), (4, 4, 3)


def wilderness(game, terrain="wetlands"):
    near = (game.game.provinces[key] for province in game.lands() for key in province.neighbours)
    land = next(province for province in near if not province.owner)
    land.terrain = terrain
    return land


@pytest.mark.parametrize(("terrain", "cost"), [("wetlands", 13), ("plains", 15), ("hills", 17), ("mountains", 19)])
def test_a_domain_takes_as_many_victory_points_as_it_costs(terrain, cost):
    game = housed()
    land, house = wilderness(game, terrain), game.realm.house
    game.order("acquire-lands", "acquire-lands", target=land.id, repeat=True)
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
