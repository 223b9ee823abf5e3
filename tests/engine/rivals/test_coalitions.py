import pytest

from engine.rivals import coalitions
from engine.state.economy import Gain
from tests.support.arena import Arena


def climbed(conquests=(), rises=(), taken_from="v9"):
    """Watch a realm that conquered or rose so many seasons in. The rivals roll 5, 4 and, at +1, nothing."""
    a = Arena("cautious")
    start = a.play.date
    a.realm.gains = [Gain(province="p1", taken_from=taken_from, date=start.next_turn(n)) for n in conquests]
    a.realm.rises = [start.next_turn(n) for n in rises]
    a.play.game.date = start.next_turn(max(*conquests, *rises, 1))
    a.feels(1, a.strong)
    a.play.load("coalition", 5, 4, 6, 6, 6)
    coalitions.watch_climbers(a.play)
    return a


@pytest.mark.parametrize(
    ("climb", "alarming"),
    [
        ({"conquests": (1, 1, 4)}, True),
        ({"conquests": (1, 2, 5)}, False),
        ({"conquests": (1, 2)}, False),
        ({"conquests": (1, 2, 3), "taken_from": None}, False),
        ({"rises": (3, 7)}, True),
        ({"rises": (3, 15)}, False),
    ],
)
def test_a_fast_climb_brings_one_coalition_roll(climb, alarming):
    a = climbed(**climb)
    a.play.game.date = a.play.date.next_turn()
    coalitions.watch_climbers(a.play)
    assert a.affairs.coalition_against("r1") == [a.rival.id] * alarming


def test_a_coalition_shares_its_wars():
    a = climbed(rises=(3, 7))
    a.has(field_power=130)
    a.strong.field_power = 100
    a.rival, a.weak = a.weak, a.rival
    a.roll(7)
    a.war(a.realm, a.rival)
    assert set(a.affairs.enemies("r1")) == {a.rival.id, a.weak.id}
