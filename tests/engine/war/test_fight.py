import pytest

from engine.base.dice import Dice
from engine.core.d100 import Odds
from engine.rules import load_rules
from engine.war.fight import Side, edge, fight
from tests.support.worlds import LoadedDice

RULE = load_rules().fight


def side(strength, *rolls, **more):
    return Side(strength, 5, Odds.flat("Ida", "Command", 50), LoadedDice(list(rolls), Dice(0)), **more)


def morale(one):
    return [showing.morale for showing in one.rounds]


@pytest.mark.parametrize(
    ("strength", "bonus"), [(80, 0), (124, 0), (125, 10), (149, 10), (150, 20), (175, 30), (900, 30)]
)
def test_each_full_quarter_of_strength_in_hand_is_worth_ten(strength, bonus):
    assert edge(RULE, strength, 100) == bonus


def test_each_side_loses_a_twentieth_of_the_others_strength():
    attacker, defender = side(200, *[100] * 6), side(100, *[100] * 6)
    assert fight(RULE, attacker, defender) is defender
    assert [showing.strength for showing in defender.rounds] == [90, 81, 72, 63, 54, 45]
    assert [showing.strength for showing in attacker.rounds] == [195, 191, 187, 184, 181, 179]
    assert morale(attacker) == morale(defender) == [5] * 6


def test_a_tie_goes_to_the_defender_and_a_margin_of_three_costs_two():
    attacker, defender = side(100, 45, 30, 31, 99, 10, 100), side(100, 45, 99, 99, 45, 40, 100)
    assert fight(RULE, attacker, defender) is attacker
    assert (morale(attacker), morale(defender)) == ([4, 4, 4, 3, 3], [5, 3, 2, 2, 0])


def test_free_rallies_are_used_before_prestige():
    attacker, defender = side(100, *[1] * 6), side(100, *[100] * 6, free_rallies=1, prestige=1)
    assert fight(RULE, attacker, defender) is attacker
    assert morale(defender) == [3, 1, 1, 1, 0]
    assert (defender.free_rallies, defender.prestige) == (0, 0)


def test_a_side_with_no_strength_has_lost():
    attacker, defender = side(400, 100), side(20, 1, prestige=3)
    assert fight(RULE, attacker, defender) is attacker
    assert (len(defender.rounds), defender.prestige) == (1, 3)
    nobody = side(0)
    assert fight(RULE, side(0), nobody) is nobody
