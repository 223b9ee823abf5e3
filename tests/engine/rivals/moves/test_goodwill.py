from tests.support.arena import Arena


def test_a_shrine_costs_thirty_for_goodwill_and_legitimacy():
    a = Arena("pious")
    a.roll(4)
    a.answer("give")
    assert (a.realm.coin, a.feeling, a.realm.legitimacy) == (70, 1, 51)
