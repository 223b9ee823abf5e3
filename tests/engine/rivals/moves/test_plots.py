import pytest

from engine.court import secrets
from engine.rivals import acting, fortunes, picking
from engine.state.covert import Subterfuge
from tests.support.arena import Arena


def test_a_restless_province_is_armed_instead_of_a_pretender():
    a = Arena("treacherous")
    a.border.unrest = 85
    a.roll(6)
    assert (a.threads, a.realm.legitimacy) == ([("armed-revolt", 2, False)], 50)
    assert picking.drawn_to(a.play, [a.realm]) == {a.realm.id: [(picking.Tie.THREAD, a.rival)]}


@pytest.mark.parametrize(
    ("temperament", "row"), [*(("treacherous", row) for row in (2, 3, 4, 6)), ("mercantile", 5), ("mercantile", 6)]
)
def test_a_covert_move_names_its_author_only_when_it_is_uncovered(temperament, row):
    a = Arena(temperament)
    a.sign("vassalage", a.realm, a.weak)
    a.roll(row)
    known = repr(
        [[one for one in a.play.events if one.audience.includes("r1")], a.play.view(a.realm).threads, a.realm.modifiers]
    )
    assert a.rival.name not in known and repr(a.rival.id) not in known
    fortunes.answer_for(a.play, secrets.uncover(a.play, a.realm, a.rival))
    assert a.play.facts("plot-uncovered", a.realm)[0]["author"] == a.rival.name
    assert a.rival.legitimacy == 47 and not any(hidden for *_, hidden in a.threads)


def test_feigned_friendship_looks_exactly_like_the_real_thing():
    def heard(temperament, row):
        a = Arena(temperament)
        a.roll(row)
        return [event for event in a.play.events if event.audience.includes("r1")]

    assert heard("treacherous", 1) == heard("honorable", 1) == heard("pious", 2) != []


@pytest.mark.parametrize(("roll", "sown"), [(31, False), (30, True)])
def test_a_counter_spy_of_two_dos_blocks_a_plot_that_does_no_better(roll, sown):
    a = Arena("treacherous")
    a.play.game.covert.subterfuge = Subterfuge(date=a.play.date, watches={"r1": 2})
    a.play.load("covert move", roll)
    a.roll(4)
    assert bool(a.play.facts("dissent-sown")) == sown


@pytest.mark.parametrize(("row", "stirred"), [(2, True), (1, False)])
def test_a_hidden_intrigue_leaves_the_borders_as_lively_as_no_move_at_all(row, stirred):
    a = Arena("treacherous")
    a.feels(-3)
    a.feels(-1, a.weak)
    a.play.load("move", row)
    acting.take_moves(a.play)
    assert sum(fact["toward"] == "Aldmark" for fact in a.play.facts("rival-moved")) == 1 + stirred
