import pytest

from engine.base.calendar import Date
from engine.base.refusal import Refusal
from engine.house import works
from tests.support import wars
from tests.support.houses import act, faces, garrisons, give, housed, last_test, months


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
    game.order("build-defenses", "build-defenses", target=kind, repeat=True)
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
        game.order("build-defenses", "build-defenses", target="tower", repeat=True, details={"province": home.id})
        game.load("house", *faces(19), *faces(19), *faces(19))  # 21 in spring: 4 points, 4 more, and the last 2
        months(game, 3)
        assert not game.realm.orders and game.facts("house-site-paid")[0]["due"] == "1544-05-4"
        months(game, months_of_building)
        wars.declare(game, rival, game.realm, home)
        wars.send(game, home, "horse")
        return wars.fight(game, game.realm, rival)["strength"]

    # Military 120 buys Strength 138 in three Chocobo Knights, and 130 buys one and six Outriders.
    assert (defence(35), defence(36)) == (138, 46 + 6 * 16)


@pytest.mark.parametrize(
    ("kind", "cost", "time", "needs"),
    [
        ("artisan", 10, 4, "Hall"),
        ("sacred-grove", 5, 28, None),
        ("guilds", 15, 4, "Small Town"),
        ("scholar", 10, 2, "Influence 20"),
        ("marketplace", 10, 2, "Small Town"),
        ("mine", 10, 28, "hills or mountains"),
        ("port", 10, 6, "coast"),
        ("chapel", 15, 16, "Hall or Small Town"),
    ],
)
def test_each_wealth_holding(kind, cost, time, needs):
    game = housed()
    house, seat = game.realm.house, game.lands()[0]
    seat.terrain, seat.coastal, house.resources["influence"] = "plains", False, 19
    if needs:
        with pytest.raises(Refusal, match=needs):
            act(game, "establish-investment", kind, province=seat.id)
    seat.terrain, seat.coastal, house.resources["influence"] = "hills", True, 20
    give(game, *(("defense holding", "Castle") if needs == "Hall" else ("community", "Small Town")))
    game.load("house building", 2, 2, 2)
    for _ in range(cost):
        act(game, "establish-investment", kind, *faces(9), province=seat.id)
    months(game, time - 1)
    assert house.invested("wealth") == cost and not house.investments[0].finished
    months(game)
    assert house.investments[0].finished


def test_a_domain_has_room_for_two_wealth_holdings():
    game = housed()
    give(game, "wealth holding", "Godswood")
    give(game, "wealth holding", "Sept")
    with pytest.raises(Refusal, match="room for 2"):
        act(game, "establish-investment", "scholar", province=game.realm.capital)
    assert (
        game.order("establish-investment", "establish-investment", target="scholar").order.details.province
        != game.realm.capital
    )
