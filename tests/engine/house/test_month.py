from tests.support.houses import housed, months


def test_an_order_that_lapses_leaves_its_month_to_the_next():
    game = housed()
    game.order("host-tournaments", "host-tournaments", target="grand")
    game.order("generate-coin", "generate-coin")
    game.realm.house.resources["wealth"] = 9
    months(game)
    assert len(game.facts("order-lapsed")) == len(game.facts("house-tested")) == 1


def test_two_houses_that_win_the_same_land_in_one_month_do_not_both_get_it():
    game = housed(realms=2)
    land = next(province for province in game.game.provinces.values() if not province.owner)
    land.terrain = "wetlands"
    for realm in game.realms():
        realm.house.grants = [land.id]
        game.order("acquire-lands", "acquire-lands", realm, target=land.id, repeat=True)
    game.load("house", *[6] * 78)
    months(game, 13)
    assert sorted(realm.house.invested("lands") for realm in game.realms()) == [0, 13]
    assert game.game.realms[land.owner].house.fiefs[0].finished
    assert len(game.facts("domain-acquired")) == 1, "whoever acts second does not take it from the first"
