from engine.core import renown
from tests.support.worlds import world


def test_renown_is_won_and_lost_and_only_a_gain_is_a_feat():
    game = world()
    renown.grant(game, game.realm, 3, "fed the pilgrims", "faith")
    renown.grant(game, game.realm, -5, "shirked", "war")
    assert (game.realm.renown, [feat.what for feat in game.realm.feats]) == (-2, ["fed the pilgrims"])


def test_secret_renown_is_counted_only_at_the_reckoning():
    game = world()
    renown.grant(game, game.realm, 4, "burnt the mills of Varn", "intrigue", secret=True)
    assert (game.realm.renown, game.realm.unsung) == (0, 4)
    renown.count_unsung(game)
    assert (game.realm.renown, game.realm.unsung) == (4, 0)


def test_the_least_feat_is_forgotten_and_never_for_a_secret_one():
    game = world()
    for amount in (1, *[2] * renown.FEATS_KEPT):
        renown.grant(game, game.realm, amount, "built", "wealth")
    renown.grant(game, game.realm, 9, "plotted", "intrigue", secret=True)
    assert [feat.renown for feat in game.realm.feats] == [*[2] * renown.FEATS_KEPT, 9]
