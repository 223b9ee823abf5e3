import pytest

from tests.support.arena import Arena


def challenged():
    a = Arena("honorable")
    a.insult()
    a.roll(5)
    return a


@pytest.mark.parametrize(
    ("answer", "coin", "legitimacy", "cause"),
    [("apologise", 100, 47, False), ("pay", 70, 50, False), ("spurn", 100, 50, True)],
)
def test_answers_to_a_challenge(answer, coin, legitimacy, cause):
    a = challenged()
    a.answer(answer)
    assert (a.realm.coin, a.realm.legitimacy, a.claim_on(a.realm) is not None) == (coin, legitimacy, cause)
    assert not a.rival.slights


@pytest.mark.parametrize(("rolls", "legitimacy", "injured"), [((1, 60), 53, 0), ((100, 50), 50, 1)])
def test_a_duel(rolls, legitimacy, injured):
    a = challenged()
    a.play.load("duel", *rolls)
    a.answer("duel")
    assert (a.realm.legitimacy, sum(one.injury for one in a.realm.officers.values())) == (legitimacy, injured)


def test_an_insult_is_forgotten_after_four_seasons():
    a = Arena("honorable")
    a.insult()
    a.play.game.date = a.play.date.next_turn(4)
    assert a.roll(5) != "Challenge an insult"
