import pytest

from engine import handlers
from engine.war import allies, deals, peace
from engine.war.terms import Offer
from tests.support.wars import border, declare, fight, plain


@pytest.fixture
def game():
    return plain()


def test_peace_gives_occupied_land_back_unless_it_is_ceded(game):
    rival, home, _ = border(game)
    declare(game, rival, game.realm, home)
    fight(game, rival, game.realm)
    deals.send(game, game.realm, Offer("peace", "r1", rival.id))
    assert game.facts("offer-answered")[-1]["why"] == "The war is going our way."
    deals.send(game, game.realm, Offer("peace", "r1", rival.id, province=home.id))
    assert (home.owner, home.occupier, game.game.affairs.wars) == (rival.id, None, {})


def test_an_unanswered_peace_is_accepted_by_a_realm_that_is_losing_land(game):
    rival, home, _ = border(game)
    declare(game, rival, game.realm, home)
    fight(game, rival, game.realm)
    deals.offer(game, rival, game.realm, "peace")
    game.game.date = game.date.next_turn()
    handlers.settle_due(game)
    assert (game.game.affairs.wars, home.owner, home.occupier) == ({}, "r1", None)


def test_an_ally_makes_peace_only_for_itself():
    game = plain(realms=2)
    rival, home, _ = border(game)
    war = declare(game, rival, game.realm, home)
    allies.join(game, war, game.second, "r1")
    peace.make_peace(game, war, game.second, rival)
    affairs = game.game.affairs
    assert (affairs.enemies(rival.id), [truce.parties for truce in affairs.truces]) == (["r1"], [("r2", rival.id)])
