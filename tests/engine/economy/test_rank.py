import pytest

from engine.core.effects import lay
from engine.economy import rank
from engine.rules.effects import Effect, Figure
from tests.support.worlds import world


@pytest.mark.parametrize(
    ("holdings", "legitimacy", "income", "becomes"),
    [
        (6, 50, 80, "duke"),
        (5, 50, 80, "lord"),
        (6, 49, 80, "lord"),
        (6, 50, 79, "lord"),
        (20, 100, 500, "duke"),
        (3, 35, 0, "lord"),
        (3, 34, 48, "baron"),
        (0, 0, 48, "baron"),
    ],
)
def test_rank_moves_one_step_a_year(holdings, legitimacy, income, becomes):
    game = world()
    lay(game.realm, "Keep", [Effect(figure=Figure.HOLDINGS, amount=holdings - 3)], game.date.next_turn())
    game.realm.legitimacy, game.realm.last_collect = legitimacy, income
    rank.recheck(game)
    assert game.realm.rank == becomes
    assert game.realm.rises == [game.date] * (becomes == "duke")
