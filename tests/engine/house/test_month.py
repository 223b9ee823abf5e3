"""The queue, the switch, and what must hold in any game."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from engine import founding
from engine.calendar import Span
from engine.gm.references import loose_ids
from engine.handlers import ORDERS
from engine.house import advice
from engine.house.orders import HOUSE_ACTIONS, queued, schedule
from engine.orders.crew import Giver
from engine.refusal import Refusal
from engine.state.game import Wars
from engine.war import armies
from tests.houses import give, housed, months
from tests.worlds import world


def order_anything(game, chance):
    for realm in game.realms():
        view = game.view(realm)
        name = chance.choice(HOUSE_ACTIONS.choices(view)).id
        targets = HOUSE_ACTIONS.targets(view, name)
        target = chance.choice(targets).id if targets else None
        with suppress(Refusal):
            game.order("house", name, realm, target=target, amount=chance.randint(1, 3), repeat=chance.random() < 0.2)


def test_each_order_is_taken_in_the_month_that_it_was_promised():
    game = housed()
    for name, target in [("generate-coin", None)] * 2 + [("build-defenses", "castle")] * 3:
        game.order("house", name, target=target)
    view = game.view(game.realm)
    assert [month.month for month in schedule(view, queued(view))] == [3, 6, 4, 5, 7]
    months(game, 6)
    taken = [(event.date.month, event.facts["what"][:5]) for event in game.events if event.kind == "house-tested"]
    assert taken == [(3, "Gener"), (4, "Build"), (5, "Build"), (6, "Gener"), (7, "Build")]


def test_an_order_that_lapses_leaves_its_month_to_the_next():
    game = housed()
    game.order("house", "host-tournaments", target="grand")
    game.order("house", "generate-coin")
    game.realm.house.resources["wealth"] = 9
    months(game)
    assert len(game.facts("order-lapsed")) == len(game.facts("house-tested")) == 1


def test_the_queue_has_a_limit():
    game = housed()
    for _ in range(12):
        game.order("house", "build-defenses", target="castle")
    with pytest.raises(Refusal, match="12 actions waiting"):
        game.order("house", "generate-coin")


def test_last_seasons_actions_can_be_repeated_once():
    game = housed()
    for _ in range(3):
        game.order("house", "build-defenses", target="castle")
    game.tick()
    assert [len(ORDERS.repeat(game, game.realm, Giver())[0]) for _ in range(2)] == [3, 0]


def test_repeating_last_season_does_not_double_an_action_that_is_still_going():
    game = housed()
    game.order("house", "build-defenses", target="tower")
    game.order("house", "build-defenses", target="castle", repeat=True)
    game.tick()
    ORDERS.repeat(game, game.realm, Giver())
    assert [order.target for order in queued(game.view(game.realm))] == ["castle", "tower"]


def test_two_houses_that_win_the_same_land_in_one_month_do_not_both_get_it():
    game = housed(realms=2)
    land = next(province for province in game.game.provinces.values() if not province.owner)
    land.terrain = "wetlands"
    for realm in game.realms():
        realm.house.grants = [land.id]
        game.order("house", "acquire-lands", realm, target=land.id, repeat=True)
    game.load("house", *[6] * 78)
    months(game, 13)
    assert sorted(realm.house.invested("lands") for realm in game.realms()) == [0, 13]
    assert game.game.realms[land.owner].house.fiefs[0].finished
    assert len(game.facts("domain-acquired")) == 1, "whoever acts second does not take it from the first"


def test_switching_on_gives_houses_and_switching_off_freezes_them():
    game = world()
    assert game.realm.house is None
    founding.configure(game, houses=True)
    assert founding.found(game, "Newcomer").house and game.realm.house
    alone = armies.field_power(game.view(game.realm)).value
    give(game, "unit", "Elite Cavalry")
    game.order("house", "build-defenses", target="tower", repeat=True)
    founding.configure(game, houses=False)
    frozen = game.realm.house.model_copy(deep=True)
    assert armies.field_power(game.view(game.realm)).value == alone and not ORDERS.listed(game.view(game.realm))
    game.events = []
    game.tick()
    assert not [event for event in game.events if event.step == "House" or "House Aldmark" in str(event.facts)]
    founding.configure(game, houses=True)
    assert game.realm.house == frozen and len(queued(game.view(game.realm))) == 1


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_no_point_is_invested_twice_and_no_house_acts_twice_in_a_month(seed, monkeypatch):
    game, chance, acted = world(seed, realms=2, houses=True), Random(seed), Counter()
    game.game.settings.wars, resolve = Wars.OPEN, HOUSE_ACTIONS.resolve

    def counted(play, realm, order):
        acted[realm.id, play.date] += 1
        resolve(play, realm, order)

    monkeypatch.setattr(HOUSE_ACTIONS, "resolve", counted)
    for _ in range(60):
        for _ in range(3):
            order_anything(game, chance)
        game.tick(Span.MONTH)
        for house in (realm.house for realm in game.realms()):
            assert all(house.invested(key) <= score for key, score in house.resources.items())
            assert all(work.points <= work.cost for work in house.works)
    assert set(acted.values()) == {1} and len(acted) > 60


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_advice_can_always_be_followed_and_builds_the_house_up(seed):
    game = world(seed, houses=True)
    for _ in range(8):
        for counsel in advice.advise(game.view(game.realm)):
            assert counsel.why.endswith(".")
            ORDERS.place(game, game.realm, counsel.order, Giver())
        assert advice.advise(game.view(game.realm)) == []
        game.tick()
        assert not queued(game.view(game.realm))
    assert any(troop.finished for troop in game.realm.house.troops) and len(game.facts("order-lapsed")) < 4
    assert advice.advise(world().view(game.realm)) == []


def test_a_hundred_years_with_both_modules():
    game, chance = world(seed=4, estates=True, houses=True), Random(4)
    for _ in range(100):
        for _ in range(6):
            order_anything(game, chance)
        game.events = []
        game.tick(Span.YEAR)
    house = game.realm.house
    assert str(game.date) == "1641-02-4" and max(house.last.values()).year > 1600
    assert sum(house.resources.values()) <= 700 and len(house.model_dump_json()) < 20_000
    assert list(loose_ids(game.game.copied(), game.rules)) == []


def test_an_army_of_house_troops_alone_stands_down_while_houses_are_off():
    game = housed()
    game.realm.armies = {}
    give(game, "unit", "Elite Cavalry")
    power = armies.field_power(game.view(game.realm)).value
    founding.configure(game, houses=False)
    assert not game.realm.armies
    founding.configure(game, houses=True)
    assert [[unit.name for unit in army.units] for army in game.realm.armies.values()] == [["Elite Cavalry"]]
    assert armies.field_power(game.view(game.realm)).value == power


def test_an_army_that_loses_its_companies_while_houses_are_off_is_no_more():
    game = housed()
    give(game, "unit", "Elite Cavalry")
    founding.configure(game, houses=False)
    [army] = game.realm.armies.values()
    armies.disband(game, game.realm, army, army.companies)
    assert not game.realm.armies
