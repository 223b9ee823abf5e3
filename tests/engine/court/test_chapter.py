import pytest

from tests.support.chapters import chapter, plain_world, rolls


@pytest.mark.parametrize("point", ["prestige", "fate"])
def test_a_point_rerolls_one_failure_and_comes_back_with_the_next_chapter(point):
    game = plain_world()
    game.order("project", "foster-growth", reroll=point)
    game.order("project", "rouse-populace", reroll=point)
    game.load("foster-growth", 100, 50)
    game.load("rouse-populace", 100, 50)
    chapter(game)
    # The realm has one Prestige Point between them; each officer has Fate of their own.
    assert [test["dos"] for test in rolls(game, "")] == [1, int(point == "fate")]
    assert (game.realm.prestige, [officer.fate for officer in game.realm.officers.values()]) == (1, [1, 1, 1, 2])
