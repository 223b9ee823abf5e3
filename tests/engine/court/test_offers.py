from engine.rules import load_rules
from tests.support.chapters import chapter, plain_world


def test_there_are_at_least_twenty():
    assert len(load_rules().propositions) >= 20


def test_one_is_always_on_offer_and_ignoring_it_costs_nothing():
    game, seen = plain_world(), []
    for _ in range(12):
        chapter(game)
        (job,) = game.realm.propositions.values()
        seen.append(job.row)
    assert len(set(seen)) == 5
    assert (game.realm.prosperity, game.realm.enthusiasm, len(game.game.covert.twists)) == (40, 40, 2)
