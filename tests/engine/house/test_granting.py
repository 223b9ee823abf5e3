from msgspec.structs import asdict

from engine.handlers import ORDERS
from engine.house.actions import QUEUE
from engine.realms import founding
from engine.state.steps import Step
from engine.war import armies
from tests.support.houses import give, housed
from tests.support.worlds import world


def test_switching_on_gives_houses_and_switching_off_freezes_them():
    game = world()
    assert game.realm.house is None
    founding.configure(game, houses=True)
    assert founding.found(game, "Newcomer").house and game.realm.house
    alone = armies.field_power(game.view(game.realm)).value
    give(game, "unit", "Elite Cavalry")
    game.order("build-defenses", "build-defenses", target="tower", repeat=True)
    founding.configure(game, houses=False)
    frozen = game.realm.house.copied()
    assert armies.field_power(game.view(game.realm)).value == alone and not ORDERS.listed(game.view(game.realm))
    game.events = []
    game.tick()
    assert not [
        event for event in game.events if event.step == Step.HOUSE or "House Aldmark" in str(asdict(event.fact))
    ]
    founding.configure(game, houses=True)
    assert game.realm.house == frozen and len(QUEUE.queued(game.view(game.realm))) == 1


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
