import pytest

from engine.state.game import Wars
from tests.support.battles import act, answer, unspent
from tests.support.wars import border, plain, season


@pytest.fixture
def game():
    return plain(realms=2)


@pytest.mark.parametrize(
    ("setting", "on_rival", "asks"),
    [(Wars.ASK, True, True), (Wars.RIVALS, True, False), (Wars.RIVALS, False, True), (Wars.OPEN, False, False)],
)
def test_the_wars_setting_says_which_wars_wait_for_the_gm(game, setting, on_rival, asks):
    game.game.settings.wars = setting
    game.order("war", "war", target=border(game)[0].id if on_rival else "r2")
    act(game)
    assert (unspent(game), bool(game.game.affairs.wars)) == (3, not asks)
    if asks:
        season(game, 3)
        answer(game, "allow")
        assert game.game.affairs.wars


@pytest.mark.parametrize(("ruling", "wars", "left"), [("allow", 1, 3), ("forbid", 0, 5)])
def test_the_gm_can_rule_before_the_turn(game, ruling, wars, left):
    game.order("war", "war", target="r2")
    answer(game, ruling)
    assert not game.game.affairs.wars
    act(game)
    assert (len(game.game.affairs.wars), unspent(game), game.game.decisions) == (wars, left, {})
