import pytest

from engine.war import claims, pacts, wars
from tests.support.wars import border, declare, fight, plain, season


@pytest.fixture
def game():
    return plain()


def test_a_declaration_without_a_claim_costs_legitimacy_and_one_with_uses_it_up(game):
    first, second = (game.game.polity(key) for key in game.game.neighbours(game.realm)[:2])
    claims.grant(game, game.realm, first, "the refused toll")
    declare(game, game.realm, first)
    assert (game.realm.legitimacy, game.game.affairs.claims) == (50, [])
    assert game.facts("war-declared")[0]["reason"] == "the refused toll"
    declare(game, game.realm, second)
    assert game.realm.legitimacy == 40


def test_a_claim_lasts_eight_seasons(game):
    claims.grant(game, game.realm, game.rivals()[0], "a slight")
    season(game, 7)
    assert game.game.affairs.claims
    season(game)
    assert not game.game.affairs.claims


def test_war_breaks_pacts_once_and_ends_payments(game):
    rival, *_ = border(game)
    for kind in ("non-aggression", "alliance", "route", "grain-pact"):
        pacts.sign(game, kind, rival, game.realm)
    claims.grant(game, game.realm, rival, "a slight")
    declare(game, game.realm, rival)
    assert (game.realm.legitimacy, game.realm.payments, game.game.affairs.pacts) == (40, [], [])


def test_an_attack_is_announced_and_fought_a_season_later(game):
    rival, home, _ = border(game)
    season(game)
    declare(game, rival, game.realm, home)
    assert game.facts("attack-announced")[0]["due"] == "1541-08-4"
    assert not game.facts("battle-reported")
    assert fight(game, game.realm, rival)["province"] == home.name
    assert len(game.facts("attack-announced")) == 2, "a rival at war threatens a province each season"


def test_a_stab_is_fought_at_once(game):
    rival, *_ = border(game)
    season(game)
    wars.declare(game, rival, game.realm, at_once=True)
    assert len(game.facts("battle-reported", game.realm)) == 1
