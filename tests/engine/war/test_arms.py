"""Foot, horse and shot. A new realm has Military 120, and its enemy here Field Power 100."""

import pytest

from engine.rules.war import Arm
from engine.state.covert import Subterfuge
from engine.styles import tactics
from engine.war import arms, orders
from tests.support.wars import border, declare, fight, plain, send

USUAL, RUSE = 75, 76  # on a d100


def attacked(ground="heath", way=Arm.HORSE, roll=USUAL, **options):
    game = plain(**options)
    rival, home, _ = border(game)
    home.terrain, game.game.affairs.ways[rival.id] = ground, way
    declare(game, rival, game.realm, home)
    game.load("ruse", roll, owner=rival)
    return game, rival, home


@pytest.mark.parametrize(
    ("sent", "roll", "ours", "theirs"),
    [("foot", USUAL, 28, 0), ("horse", USUAL, 0, 0), ("shot", USUAL, 0, 28), ("foot", RUSE, 0, 28)],
)
def test_all_of_one_arm_against_a_host_led_by_horse(sent, roll, ours, theirs):
    game, rival, home = attacked(roll=roll)
    send(game, home, sent)
    report = fight(game, game.realm, rival)
    assert dict(report["skill"]).get("Arms", 0) == ours  # 70 × (three fifths − one fifth)
    assert report["rounds"][0][1].target == 50 + theirs


def test_the_ground_favours_each_side_by_its_share():
    game, rival, home = attacked("plains")
    send(game, home, "horse")
    report = fight(game, game.realm, rival)
    assert (dict(report["skill"])["Ground"], report["rounds"][0][1].target) == (10, 50 + 6)


def test_the_marshal_leads_with_the_arm_that_the_ground_favours():
    game, rival, _ = attacked("plains")
    game.realm.enthusiasm = 100  # Military 300: 60, 60 and 180
    assert dict(fight(game, game.realm, rival)["ours"]) == {
        "2 × Household Guard": 68,
        "2 × Royal Archers": 68,
        "3 × Chocobo Knights": 138,
        "4 × Outriders": 64,
    }


@pytest.mark.parametrize("civics", [[], ["warrior-aristocracy"], ["citizen-soldiers"], ["naval-tradition"]])
@pytest.mark.parametrize("constructions", [[], ["recruiting-centers"], ["gun-foundry", "warbred-stables"]])
def test_over_every_ground_the_marshal_has_no_favourite_horde(civics, constructions):
    game, _, home = attacked(civics=civics)
    game.realm.constructions, game.realm.enthusiasm, home.coastal, spent = constructions, 100, True, {}
    for home.terrain in game.rules.world.terrains:
        for name, points in orders.expected(game.view(game.realm), [])[home.id].spent.items():
            spent[name] = spent.get(name, 0) + points
    assert max(spent.values()) <= 0.4 * sum(spent.values())


def test_a_rival_favours_what_its_capitals_ground_does_until_it_is_beaten():
    game, rival, home = attacked()
    del game.game.affairs.ways[rival.id]
    game.game.provinces[rival.capital].terrain = "plains"
    assert arms.way(game.onlooker(), rival.id) is Arm.HORSE
    send(game, home, "foot")
    fight(game, game.realm, rival)
    assert [arms.way(game.onlooker(), party) for party in (rival.id, "r1")] == [Arm.SHOT, Arm.FOOT]


@pytest.mark.parametrize(("roll", "wins", "told"), [(USUAL, True, "foot"), (RUSE, False, "shot"), (RUSE, True, None)])
def test_a_guess_that_comes_off_is_news(roll, wins, told):
    game, rival, home = attacked(roll=roll)
    send(game, home, "foot")
    fight(game, *((game.realm, rival) if wins else (rival, game.realm)))
    assert [fact["arm"] for fact in game.facts("outguessed")] == ([told] if told else [])


def test_the_verdict_accounts_for_the_difference_between_the_tests():
    game, rival, home = attacked("plains")
    rival.veterancy = 1
    send(game, home, "foot")
    fight(game, rival, game.realm)
    (verdict,) = game.facts("battle-judged", game.realm)
    assert verdict["helped"] == [("arms", 28), ("home ground", 20), ("numbers", 10)]
    assert verdict["hindered"] == [("the ground", -6), ("command", -5)]
    assert verdict["luck"] and not verdict["won"]


@pytest.mark.parametrize(("sent", "bought"), [(["foot"], "3 × Chocobo Knights"), ([], "1 × Chocobo Knights")])
def test_spies_see_through_a_ruse(sent, bought):
    game, rival, home = attacked(roll=RUSE)
    game.game.covert.subterfuge = Subterfuge(date=game.date.next_turn(), spied={"r1": rival.id})
    send(game, home, *sent)
    assert bought in dict(fight(game, game.realm, rival)["ours"])
    assert game.facts("battle-judged", game.realm)[0]["ours"] == "horse"


def test_a_considered_deployment_answers_what_the_enemy_is_known_for():
    game, *_ = attacked(way=Arm.SHOT)
    assert [order.details.arms for order in tactics.considered(game.view(game.realm))] == [[Arm.HORSE]]
