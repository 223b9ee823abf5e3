import pytest

from engine.state.game import Wars
from tests.support.battles import act
from tests.support.wars import plain


@pytest.fixture
def game():
    return plain(realms=2)


@pytest.mark.parametrize(("roll", "by"), [(1, 1), (100, 0)])
def test_an_envoy_tests_charm(game, roll, by):
    game.order("envoy", "envoy", target="r2")
    game.load("envoy", roll)
    act(game)
    assert (game.realm.relations.get("r2", 0), game.facts("tested")[0]["skill"]) == (by, "Charm")


@pytest.mark.parametrize(("rolls", "attacker"), [((2, 1), "r1"), ((1, 2), "r2")])
def test_when_two_realms_declare_on_each_other_the_better_roll_attacks(game, rolls, attacker):
    game.game.settings.wars = Wars.OPEN
    game.order("war", "war", target="r2")
    game.order("war", "war", game.second, target="r1")
    game.load("precedence", *rolls)
    act(game)
    assert [war.attackers for war in game.game.affairs.wars.values()] == [[attacker]]
