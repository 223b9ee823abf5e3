from collections import Counter

from engine import ledger
from engine.dice import Dice
from tests.worlds import world


def test_every_face_comes_up_about_as_often():
    dice = Dice("fair")
    faces = Counter(dice.d(6) for _ in range(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in faces.values())


def test_one_realms_orders_do_not_shift_anothers_dice():
    def rolls(busy):
        game = world(realms=2)
        game.order("project", "foster-growth")
        if busy:
            game.order("project", "rouse-populace", game.second)
            game.order("project", "foster-growth", game.second)
        game.tick()
        return [fact["roll"] for kind in ("tested", "realm-event") for fact in game.facts(kind, game.realm)]

    assert rolls(busy=True) == rolls(busy=False) != []


def test_two_rolls_between_ticks_differ():
    game = world()
    assert game.dice("scene", "r1").d(10**9) != game.dice("scene", "r1").d(10**9)


def test_a_figure_stops_at_its_range_and_the_record_says_how_far_it_went():
    game = world(realms=2)
    assert ledger.change(game, game.realm, "prosperity", 75, "A boom") == 60
    assert ledger.change(game, game.realm, "prosperity", 1, "More") == 0
    assert ledger.change(game, game.realm, "coin", -150, "A fine") == -100
    told = [(fact["label"], fact["before"], fact["after"]) for fact in game.facts("changed", game.realm)]
    assert told == [("Prosperity", 40, 100), ("Coin", 100, 0)]
    assert game.facts("changed", game.second) == []


def test_a_rivals_figures_change_for_the_gm_alone():
    game = world()
    ledger.change(game, game.rivals()[0], "treasury", 1, "Hoarded")
    assert [fact["shown_after"] for fact in game.facts("changed")] == ["Rich"]
    assert game.facts("changed", game.realm) == []
