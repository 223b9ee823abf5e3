import pytest

from engine.core import outcomes
from engine.story import threads
from tests.support.chapters import chapter, plain_world


@pytest.mark.parametrize(
    ("enthusiasm", "dice", "agitates"),
    [(20, (1, 1), False), (19, (11, 11), False), (19, (10, 11), True), (19, (11, 10), True)],
)
def test_under_enthusiasm_twenty_culture_and_religion_each_roll_ten_percent(enthusiasm, dice, agitates):
    game = plain_world()
    province, game.realm.enthusiasm = game.lands()[2], enthusiasm
    province.culture = province.religion = "Other"
    game.load("agitation", *dice)
    chapter(game)
    opened = outcomes.threads_of(game, game.realm, "agitation")
    assert len(opened) == agitates
    for thread in opened:
        threads.move(game, thread, 5, "Left alone")
    assert (province.owner in game.game.rivals) == agitates
