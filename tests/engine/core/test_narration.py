from engine.core import narration
from engine.state.decisions import Scene
from tests.support.worlds import world


def test_only_the_names_of_a_line_are_filled_in_and_no_other_sign_means_anything():
    game = world()
    game.realm.name = "100% %(ruler)s $ruler"
    line = "${realm}folk owe 5%, %s and $$3 to $nobody in $realm."
    filled = "100% %(ruler)s $rulerfolk owe 5%, %s and $3 to $nobody in 100% %(ruler)s $ruler."
    assert narration.fill(game, game.realm, Scene(), line) == filled
