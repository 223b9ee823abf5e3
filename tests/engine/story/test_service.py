import pytest

from engine.story import service
from tests.support.story import at_the_domain_step


@pytest.fixture
def game():
    return at_the_domain_step()


def test_an_aide_leaves_at_minus_5_and_an_adventurer_never(game):
    game.officer("steward").loyalty = game.officer("adventurer").loyalty = -5
    game.officer("marshal").loyalty = -4
    game.realm.heir = game.officer("steward").id
    service.lose_disloyal_aides(game)
    assert {officer.post for officer in game.realm.officers.values()} == {"marshal", "spymaster", "adventurer"}
    assert game.realm.heir is None
