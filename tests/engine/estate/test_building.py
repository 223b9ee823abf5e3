from itertools import permutations

import pytest

from engine.base.calendar import Season
from engine.core.effects import pairs
from engine.economy import rank
from engine.estate import accounts, building, dealings, fighting, grid, land, people, season
from engine.estate.manor import Manor
from engine.state.estate import Job
from tests.support.estates import build, fresh, gain, manor, refused, run

MARKET = {"D4": "market"}
PRINTED = {  # cost, upkeep, and the squares that it may stand on, with six squares owned
    "Grail Chapel": (10, 1, {"E6"}),
    "Grain Silo": (10, 1, {"D5"}),
    "Inn": (20, 1, {"D4"}),
    "Brewery": (80, 4, {"E6"}),
    "Palisade Walls": (30, 6, {""}),
    "Animal Barn": (5, 1, {"D5"}),
    "Barracks": (20, 1, {"E4", "E5"}),
    "Trade Guild": (10, 1, {"D4"}),
    "Gambling Den": (0, 0, {"D4"}),
    "Monument": (25, 0, {"E4", "E5"}),
}
TEN_SQUARES = dict.fromkeys(("D4", "F4", "D6", "F6", "E7"), "free")


@pytest.mark.parametrize("name", PRINTED)
def test_each_upgrade_has_its_printed_cost_upkeep_and_place(name):
    home, (cost, upkeep, places) = manor(MARKET), PRINTED[name]
    build(home, name)
    assert home.estate.revenue == 100 - cost
    assert home.play.facts("estate-built")[0]["square"] in places
    assert gain(home, "revenue", season.pay_upkeep) == -(7 + 2 + upkeep)


@pytest.mark.parametrize("name", [name for name, (cost, _, _) in PRINTED.items() if cost])
def test_an_upgrade_is_refused_for_want_of_revenue(name):
    cost = PRINTED[name][0]
    home = manor(MARKET, revenue=cost - 1)
    with refused(home, f"needs Revenue {cost}; you have {cost - 1}"):
        build(home, name)


@pytest.mark.parametrize("name", [name for name in PRINTED if name != "Palisade Walls"])
def test_an_upgrade_is_refused_for_want_of_its_square(name):
    home = manor(MARKET | dict.fromkeys(PRINTED[name][2], "ruined"))
    with refused(home, "must be built on .* you have none"):
        build(home, name)


@pytest.mark.parametrize("name", PRINTED)
def test_an_upgrade_is_refused_past_its_limit_or_on_a_chosen_square(name):
    home = manor(MARKET | {"F4": "market", "D6": "farmstead", "F6": "free", "E3": "free"}, revenue=1000)
    with refused(home, "random square"):
        build(home, name, place="E6")
    most = {"Grain Silo": 4, "Inn": 2, "Animal Barn": 2, "Monument": 2}.get(name, 1)
    build(home, *[name] * most)
    with refused(home, "only one" if most == 1 else "on each"):
        build(home, name)


def test_a_brewery_needs_a_shelter_on_one_of_its_four_sides():
    home = manor({"E6": "field", "F6": "free"})
    with refused(home, "next to a shelter"):
        build(home, "Brewery")


@pytest.mark.parametrize("name", ["Grail Chapel", "Brewery"])
def test_its_square_can_become_nothing_else(name):
    home = manor()
    build(home, name)
    with refused(home, f"{name} stands on E6"):
        build(home, "Field", place="E6")
    with refused(home, "empty Free Land"):
        build(home, "Field")


def test_an_upgrade_falls_by_lot_and_is_lost_with_its_square():
    for face, place in ((1, "E4"), (2, "E5")):
        home = manor()
        home.play.load("estate-site", face)
        build(home, "Barracks")
        assert home.estate.squares[place].upgrades == ["barracks"]
        home.ruin(place, "Fire")
        assert home.upgrades() == []


def test_a_grail_chapel_halves_the_fall_of_faith():
    home = manor()
    assert gain(home, "faith", season.shift_standings) == -2
    build(home, "Grail Chapel")
    assert gain(home, "faith", season.shift_standings) == -1


def test_silos_give_food_in_summer_to_a_lord_with_a_field_and_barns_in_winter():
    home = manor()
    build(home, "Grain Silo", "Grain Silo", "Animal Barn")
    home.estate.squares["F5"].sown = False
    seasons = ("summer", "autumn", "winter", "spring")
    assert [gain(home, "food", season.collect, when) for when in seasons] == [10 + 20, 10, 10, 10]
    home.ruin("F5", "Fire")
    assert gain(home, "food", season.collect, "summer") == 10


def test_each_inn_makes_2d6():
    home = manor(MARKET | {"F4": "market"}, tax_rate="none", quotas={Job.WORKERS: 0})
    build(home, "Inn", "Inn")
    home.play.load("estate-takings", 6, 5, 1, 2)
    assert gain(home, "revenue", season.collect) == 14


@pytest.mark.parametrize(
    ("upgrades", "made"),
    [((), 5), (("Trade Guild",), 10), (("Gambling Den",), 10), (("Trade Guild", "Gambling Den"), 20)],
)
def test_a_market_of_5_is_doubled_by_a_guild_and_by_a_den(upgrades, made):
    home = manor(MARKET, tax_rate="none")
    build(home, *upgrades)
    assert gain(home, "revenue", season.collect) == made


def test_a_guild_doubles_its_own_market_and_a_den_all_of_them_at_2_loyalty_each():
    home = manor(MARKET | {"F4": "market", "G5": "mine"}, townsfolk=54)
    build(home, "Trade Guild")
    assert dict(pairs(accounts.earnings(home).parts)) == {"Normal taxes": 17, "Markets": 15, "Mines": 7}
    build(home, "Gambling Den")
    assert dict(pairs(accounts.earnings(home).parts)) == {"Normal taxes": 17, "Markets": 30, "Mines": 7}
    assert gain(home, "loyalty", season.shift_standings) == -4


def test_a_brewery_ferments_40_a_season_for_2_each_and_its_workers_earn_nothing_else():
    home = manor(MARKET, townsfolk=40, tax_rate="none")
    with refused(home, "no Brewery"):
        dealings.ferment(home, 1)
    build(home, "Brewery")
    dealings.ferment(home, 30)
    with refused(home, "room for 10 more"):
        dealings.ferment(home, 11)
    with refused(home, "until this season's beer is sold"):
        people.assign(home, Job.WORKERS, 20)
    dealings.ferment(home, 10)
    assert (home.estate.food, home.estate.revenue) == (160, 20)
    assert [gain(home, "revenue", season.collect) for _ in range(2)] == [80, 0]


def test_a_brewery_is_idle_with_39_workers_without_food_and_in_winter():
    home = manor(food=5)
    build(home, "Brewery")
    with refused(home, "Food Stocks 6; you have 5"):
        dealings.ferment(home, 6)
    people.assign(home, Job.WORKERS, 39)
    with refused(home, "needs 40 Workers; you have 39"):
        dealings.ferment(home, 5)
    people.assign(home, Job.WORKERS, None)
    home.season = Season.WINTER
    with refused(home, "Nothing ferments in Winter"):
        dealings.ferment(home, 5)


def test_a_palisade_grows_with_the_estate_and_makes_land_cost_45():
    home = manor()
    build(home, "Palisade")
    land.buy(home, "D4")
    assert home.estate.revenue == 100 - 25 - 45
    assert dict(pairs(accounts.upkeep(home).parts))["Upkeep of upgrades"] == 6


@pytest.mark.parametrize(
    ("built", "lost"),
    [((), 17), (("Palisade",), 9), (("Barracks",), 13), (("Keep",), 8), (("Palisade", "Barracks", "Keep"), 2)],
)
def test_the_defences_work_in_order_and_only_against_attacks(built, lost):
    for battle, expected in ((fighting.defend, lost), (fighting.fight, 17)):
        home = manor(TEN_SQUARES, revenue=1000, men_at_arms=30)
        build(home, *built)
        home.play.load("estate-losses", 6, 6, 5, 3, 3, 3, 4, 4, 4)
        home.play.load("estate-drill", 3, 1)
        assert battle(home, 3, "A fight")
        assert home.estate.men_at_arms == 30 - expected


@pytest.mark.parametrize("rolls", list(permutations((2, 4, 6))))
def test_a_palisade_takes_the_lowest_of_exactly_three_rolls(rolls):
    home = manor(men_at_arms=30)
    build(home, "Palisade")
    home.play.load("estate-losses", *(face for face in (*rolls, 1) for _ in range(3)))
    fighting.defend(home, 3, "A raid")
    assert home.estate.men_at_arms == 24


def test_a_barracks_never_takes_losses_below_0():
    home = manor()
    build(home, "Barracks")
    home.play.load("estate-losses", 1, 1, 1)
    home.play.load("estate-drill", 3, 3)
    fighting.defend(home, 3, "A raid")
    assert home.estate.men_at_arms == 10


def test_a_monument_gives_its_bonus_once():
    home = manor()
    build(home, "Monument")
    assert (home.estate.loyalty, home.estate.faith, home.estate.favour) == (65, 60, 50)
    run(home, season.shift_standings)
    assert (home.estate.loyalty, home.estate.faith, home.estate.favour) == (65, 58, 49)


def test_the_keep_needs_550_and_ten_squares_and_there_is_only_one():
    home = manor(TEN_SQUARES | {"E7": None}, revenue=589)
    with refused(home, "needs 10 squares; you have 9"):
        build(home, "Keep")
    land.buy(home)
    with refused(home, "Revenue 550; you have 549"):
        build(home, "Keep")
    with refused(home, "Only a lord with a Keep"):
        people.train_knights(home, 1)
    home.estate.revenue, holdings = 1100, rank.holdings(home.view).value
    build(home, "the keep")
    assert (home.estate.revenue, home.estate.favour, len(home.estate.squares)) == (550, 100, 10)
    assert (home.realm.legitimacy, rank.holdings(home.view).value) == (60, holdings + 1)
    with refused(home, "only one Keep"):
        build(home, "Keep")


def test_land_is_bought_beside_the_estate_or_on_the_road():
    home = manor(infested=["D4"], revenue=119)
    for place, why in (("E5", "already yours"), ("D4", "Infested"), ("G6", "neither beside")):
        with refused(home, why):
            land.buy(home, place)
    land.buy(home, grid.read(" g 5"))
    land.buy(home, grid.read("1a"))
    with refused(home, "Revenue 40; you have 39"):
        land.buy(home, "A2")
    assert home.places("free") == ["A1", "E6", "G5"]


def test_squares_are_built_on_free_land_mines_on_hills_and_ruins_are_cleared():
    home = manor({"G5": "ruined"}, revenue=160)
    with refused(home, "on hills"):
        build(home, "Mine")
    land.clear(home)
    build(home, "Hovel", "Mine")
    with refused(home, "nothing to clear"):
        land.clear(home)
    assert (home.places("mine"), home.estate.miners, home.estate.revenue, home.loyalty_cap) == (["G5"], 14, 20, 60)
    build(home, "Serf Housing")
    assert (home.shelter, home.loyalty_cap) == (150, 100)


def test_every_new_estate_starts_as_printed_and_out_of_reach_of_any_camp():
    for seed in range(30):
        play = fresh(seed)
        estate, survey = play.realm.estate, Manor(play, play.realm)
        assert sorted(square.kind for square in estate.squares.values()) == sorted(
            ["serf-housing", "serf-housing", "farmstead", "field", "free"]
        )
        assert len(estate.infested) in (2, 3) and survey.threats() == []
        assert all(grid.distance(a, b) == 1 for a, b in zip(estate.road, estate.road[1:], strict=False))
    assert (estate.revenue, estate.food, estate.loyalty, estate.faith, estate.favour) == (100, 200, 60, 50, 40)
    assert (estate.townsfolk, estate.farmers, estate.men_at_arms) == (45, 5, 10)


@pytest.mark.parametrize(
    ("heading", "name"),
    [
        *((f"{name}s", name) for name in ("Grail Chapel", "Grain Silo", "Inn", "Animal Barn", "Trade Guild")),
        *((f"{name}s", name) for name in ("Gambling Den", "Monument")),
        *((f"The {name}", name) for name in ("Brewery", "Barracks")),
        *((f"{name} Square", name) for name in ("Farmstead", "Field")),
    ],
)
def test_a_building_is_found_by_the_name_that_the_book_prints(heading, name):
    assert building.plan_named(manor().rules, heading).row.name == name
