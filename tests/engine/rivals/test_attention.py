from engine.rivals import acting
from tests.support.arena import Arena


def moves_toward_the_realm(a, *faces):
    """The rival alone is picked. Its table runs: build, offer a route, undercut."""
    a.feels(3)
    for rival in a.play.rivals():
        a.play.load("move", *faces, owner=rival)
    acting.take_moves(a.play)
    return [(fact["rival"], fact["row"]) for fact in a.play.facts("rival-moved") if fact["toward"] == a.realm.name]


def test_after_a_move_at_home_an_idle_neighbour_comes_to_the_border():
    a = Arena("mercantile")
    a.weak.turned_to[a.realm.id] = a.play.date
    assert moves_toward_the_realm(a, 1) == [(a.rival.name, "build-market"), (a.strong.name, "offer-route")]


def test_a_move_that_the_realm_can_see_draws_nobody_more():
    a = Arena("mercantile")
    assert moves_toward_the_realm(a, 2) == [(a.rival.name, "offer-route")]


def test_with_no_idle_neighbour_the_last_rival_passes_over_its_rows_at_home():
    a = Arena("mercantile")
    a.weak.scripted = a.strong.scripted = True
    assert moves_toward_the_realm(a, 1) == [(a.rival.name, "offer-route")]
