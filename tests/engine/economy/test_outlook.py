from engine.base.calendar import Date
from engine.economy import outlook
from tests.support.worlds import world


def test_the_outlook_finds_the_season_in_which_grain_runs_out():
    game = world()
    assert outlook.grain_runs_out(game.view(game.realm)) is None
    game.game.date, game.realm.grain = Date(1541, 8), 80
    assert outlook.grain_runs_out(game.view(game.realm)) == Date(1542, 5)
