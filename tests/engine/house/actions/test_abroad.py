import pytest

from engine.base.refusal import Refusal
from engine.core.effects import Part
from engine.house import fortunes
from engine.realms import founding
from engine.state.game import Wars
from engine.war import command
from tests.support import wars
from tests.support.houses import act, housed, months


@pytest.mark.parametrize("setting", [Wars.ASK, Wars.RIVALS])
def test_a_war_costs_no_authority_but_still_needs_approval(setting):
    game = housed()
    game.game.settings.wars, authority = setting, game.realm.authority
    rival, _, _ = wars.border(game)
    act(game, "wage-wars", rival.id)
    assert game.game.affairs.at_war("r1", rival.id) == (setting is Wars.RIVALS) != bool(game.facts("war-awaits-gm"))
    assert game.realm.authority == authority
    assert Part("Wage Wars", -5) in fortunes.modifiers(game.view(game.realm)).parts


def test_other_players_get_a_season_to_answer_a_war():
    game = housed(realms=2)
    game.game.settings.wars = Wars.OPEN
    game.lands(game.second)[1].neighbours.append(game.realm.capital)
    game.order("wage-wars", "wage-wars", target="r2")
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
        assert command.ranked(game.view(game.realm))[0].target == target
    assert ("Wage Wars", 10) in wars.fight(game, game.realm, rival)["skill"]


def test_espionage():
    game = housed(realms=2)
    rival, game.second.house.resources["law"] = game.rivals()[0], 77
    act(game, "espionage", "r2", 4, 4, 3)
    act(game, "espionage", "r2", 4, 4, 4)
    assert game.realm.house.sightings["r2"].resources["law"] == 77
    assert not [event for event in game.events if event.audience.includes("r2")]
    act(game, "espionage", rival.id, 4, 4, 4)
    assert game.realm.learnt[rival.id].temperament.row == rival.temperament
    act(game, "espionage", "r2", 3, 2, 2)
    assert game.second.relations["r1"] == -1 and game.facts("house-spies-noticed", game.second)
