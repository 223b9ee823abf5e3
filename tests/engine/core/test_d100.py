import pytest

from engine.core import d100
from engine.core.effects import Part
from tests.support.chapters import plain_world


@pytest.mark.parametrize(
    ("target", "roll", "dos"),
    [(55, 55, 1), (55, 46, 1), (55, 45, 2), (55, 25, 4), (55, 56, 0), (-20, 1, 1), (130, 100, 0), (130, 99, 4)],
)
def test_degrees_of_success(target, roll, dos):
    assert d100.degrees(target, roll) == dos


@pytest.mark.parametrize(("modifier", "target"), [(90, 110), (-90, -10), (60, 110), (25, 75)])
def test_modifiers_stop_at_sixty_and_skill_is_not_one(modifier, target):
    game = plain_world()
    odds = d100.odds(game.view(game.realm), game.officer("marshal"), ["command"], extra=[Part("Luck", modifier)])
    assert odds.target == target


@pytest.mark.parametrize(
    ("skill", "state", "target"),
    [("medical", {}, 10), ("charm", {"injury": 1}, 40), ("charm", {"injury": 2}, 20), ("charm", {"ailing": True}, 45)],
)
def test_an_officers_own_penalties(skill, state, target):
    game = plain_world()
    officer = game.officer("adventurer").altered(**state)
    assert d100.odds(game.view(game.realm), officer, [skill]).target == target
