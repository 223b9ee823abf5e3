"""The eight actions that the book only names."""

import pytest

from engine import founding
from engine.house import fortunes, ties
from engine.refusal import Refusal
from engine.state.game import Wars
from engine.war import armies, marshal
from tests import wars
from tests.houses import act, faces, give, housed, months, scores


def power(game):
    return armies.field_power(game.view(game.realm)).value


def test_a_household_of_knights():
    game = housed()
    before, steward, master = power(game), game.officer("steward"), game.officer("marshal")
    steward.tier, master.tier = 2, 3
    act(game, "create-banner-house", steward.id)
    assert (game.realm.house.invested("power"), power(game)) == (5, before + 10)
    for officer, why in ((steward, "already"), (master, "Status 2 or lower"), (game.officer("adventurer"), "lord")):
        with pytest.raises(Refusal, match=why):
            act(game, "create-banner-house", officer.id)


def test_banners_cost_twenty_then_ten_then_five_and_each_adds_a_die():
    game = housed()
    house = game.realm.house
    house.resources["power"] = 40
    act(game, "create-banner-house", game.officer("steward").id)
    tied = []
    for target, total in ((house.banners[0].id, 11), (house.banners[0].id, 12), *[("new", 12)] * 3):
        act(game, "uplift-banner-house", target, *faces(total))
        tied.append(house.invested("power"))
    assert tied == [5, 20, 30, 35, 40] and fortunes.pool(game.view(game.realm)).keep == 8


def test_a_disloyal_banner_stays_home_and_then_leaves_with_its_power():
    game = housed()
    before, house = power(game), game.realm.house
    give(game, "banner", "Reed")
    assert power(game) == before + 40
    ties.sway_banners(game, game.realm, house, -3, "Ill luck", "")
    months(game)
    assert power(game) == before and house.banners
    ties.sway_banners(game, game.realm, house, -4, "Ill luck", "")
    assert not house.banners and scores(game) == {"power": 10}


@pytest.mark.parametrize(
    ("kind", "training", "cost", "spent"),
    [
        ("archers", "veteran", 8, {}),
        ("cavalry", "elite", 12, {}),
        ("peasant-levies", "green", 1, {"population": 28}),
        ("mercenaries", "trained", 4, {"wealth": 27}),
    ],
)
def test_a_unit_joins_the_armies_at_twice_its_cost(kind, training, cost, spent):
    game = housed()
    before = power(game)
    game.order("house", "train-troops", target=kind, repeat=True, details={"training": training})
    game.load("house", *faces(8, bonus=0), *faces(9, bonus=0) * cost)
    months(game, cost)
    assert power(game) == before
    months(game)
    assert (power(game), game.realm.house.invested("power"), scores(game)) == (before + 2 * cost, cost, spent)
    assert not game.realm.orders


def test_a_unit_forms_an_army_where_there_is_none():
    game = wars.plain(houses=True)
    give(game, "unit", "Trained Infantry")
    months(game, 2)
    assert [(army.companies, len(army.units)) for army in game.realm.armies.values()] == [(0, 1)]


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
    assert game.order("house", "establish-investment", target="scholar").order.details["province"] != game.realm.capital


@pytest.mark.parametrize("setting", [Wars.ASK, Wars.RIVALS])
def test_a_war_costs_no_authority_but_still_needs_approval(setting):
    game = housed()
    game.game.settings.wars, authority = setting, game.realm.authority
    rival, _, _ = wars.border(game)
    act(game, "wage-wars", rival.id)
    assert game.game.affairs.at_war("r1", rival.id) == (setting is Wars.RIVALS) != bool(game.facts("war-awaits-gm"))
    assert game.realm.authority == authority
    assert ("Wage Wars", -5) in fortunes.modifiers(game.view(game.realm)).parts


def test_other_players_get_a_season_to_answer_a_war():
    game = housed(realms=2)
    game.game.settings.wars = Wars.OPEN
    game.lands(game.second)[1].neighbours.append(game.realm.capital)
    game.order("house", "wage-wars", target="r2")
    months(game, 3)
    assert [str(attack.due) for attack in game.game.affairs.attacks] == ["1541-08-4"]


def test_leading_the_armies_gives_ten_in_battle_while_the_module_is_on():
    game = wars.plain(houses=True)
    rival, home, _ = wars.border(game)
    with pytest.raises(Refusal, match="not at war"):
        act(game, "wage-wars", "lead")
    wars.declare(game, rival, game.realm, home)
    act(game, "wage-wars", "lead")
    for is_on, target in ((False, 50), (True, 60), (True, 60)):
        founding.configure(game, houses=is_on)
        assert marshal.command(game.view(game.realm), None).target == target
    assert ("Wage Wars", 10) in wars.fight(game, game.realm, rival)["skill"]


@pytest.mark.parametrize(
    ("size", "total", "wealth", "influence", "legitimacy"),
    [
        ("local", 9, 2, 3, 1),
        ("regional", 14, 5, 5, 2),
        ("grand", 22, 10, 6, 3),
        ("grand", 11, 10, 3, 0),
        ("grand", 7, 11, 0, 0),
    ],
)
def test_tournaments(size, total, wealth, influence, legitimacy):
    game = housed()
    game.load("lists", 3, 5, 6)
    act(game, "host-tournaments", size, *faces(total, bonus=0))
    house = game.realm.house
    assert (30 - house.score("wealth"), house.score("influence") - 30) == (wealth, influence)
    assert game.realm.legitimacy == 50 + legitimacy


def test_espionage():
    game = housed(realms=2)
    rival, game.second.house.resources["law"] = game.rivals()[0], 77
    act(game, "espionage", "r2", 4, 4, 3)
    act(game, "espionage", "r2", 4, 4, 4)
    assert game.realm.house.sightings["r2"].resources["law"] == 77
    assert not [event for event in game.events if event.audience.includes("r2")]
    act(game, "espionage", rival.id, 4, 4, 4)
    assert game.realm.learnt[rival.id]["Temperament"].value == game.rules.temperaments[rival.temperament].name
    act(game, "espionage", "r2", 3, 2, 2)
    assert game.second.relations["r1"] == -1 and game.facts("house-spies-noticed", game.second)


def test_coin_comes_once_a_season():
    game = housed()
    game.order("house", "generate-coin", repeat=True)
    game.load("house", *faces(14), *faces(8), *faces(14))
    months(game, 3)
    assert (game.realm.coin, scores(game)) == (120, {"wealth": 29})
    months(game, 3)
    assert (game.realm.coin, scores(game)) == (120, {"wealth": 28})
    give(game, "wealth holding", "Guilds")
    months(game)
    assert game.realm.coin == 150
