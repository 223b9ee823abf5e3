import pytest

from engine import handlers
from engine.base.refusal import Refusal
from engine.state.rival import RICH
from engine.war import deals, letters, pacts
from engine.war.terms import Offer
from tests.support.battles import act, answer, unspent
from tests.support.wars import border, declare, plain

PACTS = ["non-aggression", "defensive", "alliance", "marriage", "route", "grain-pact", "vassalage"]


@pytest.fixture
def game():
    return plain(realms=2)


@pytest.mark.parametrize("kind", PACTS)
def test_players_can_make_every_pact_but_only_when_both_have_agreed(game, kind):
    game.order("proposal", kind, target="r2")
    act(game)
    assert (game.game.affairs.pacts, unspent(game)) == ([], 4)
    answer(game, "accept")
    assert [(pact.kind, pact.parties) for pact in game.game.affairs.pacts] == [(kind, ("r1", "r2"))]
    with pytest.raises(Refusal, match="already have that"):
        game.order("proposal", kind, target="r2")


@pytest.mark.parametrize("kind", PACTS)
def test_whatever_a_rival_can_offer_a_player_can_offer_a_rival(game, kind):
    rival = game.rivals()[0]
    rival.temperament = "cautious"
    rival.relations["r1"], rival.field_power, rival.treasury = 5, 10, RICH
    assert deals.can_offer(game, rival, game.realm, kind)
    game.order("proposal", kind, target=rival.id)
    act(game)
    assert [pact.kind for pact in game.game.affairs.between("r1", rival.id)] == [kind]


def test_an_ignored_offer_is_declined_and_a_rival_remembers_it(game):
    rival = game.rivals()[0]
    deals.offer(game, rival, game.realm, "alliance")
    assert not deals.can_offer(game, rival, game.realm, "alliance")
    game.game.date = game.date.next_turn()
    handlers.settle_due(game)
    assert (game.game.affairs.pacts, rival.slights["r1"].what) == ([], "the refused alliance")


def test_a_deal_needs_both_sides_to_be_able_to_pay_still(game):
    deals.send(game, game.realm, Offer("coin", "r1", "r2", 80))
    game.realm.coin = 79
    with pytest.raises(Refusal, match="cannot make good") as refusal:
        answer(game.__class__(game.game.copied(), game.rules), "accept")
    assert "79" not in str(refusal.value)


def test_breaking_a_pact_costs_ten_legitimacy_and_three_relationship(game):
    pacts.break_pacts(game, game.realm, [pacts.sign(game, "alliance", game.realm, game.second)])
    assert (game.realm.legitimacy, game.realm.relations["r2"]) == (40, -3)
    assert game.game.affairs.claim("r2", "r1").just


def test_an_attack_cannot_be_dodged_by_giving_the_province_to_a_friend(game):
    rival, home, _ = border(game)
    declare(game, rival, game.realm, home)
    with pytest.raises(Refusal, match="marching on"):
        deals.send(game, game.realm, Offer("land", "r1", "r2", province=home.id))


def test_an_offer_stands_while_an_undo_has_locked_the_orders(game):
    deals.send(game, game.realm, Offer("coin", "r1", "r2", 10))
    game.realm.orders_locked = True
    with pytest.raises(Refusal, match="locked"):
        deals.take_back(game, game.realm, "r2", "coin")


@pytest.mark.parametrize(("kind", "held", "most"), [("route", "route", 3), ("buy-grain", "grain-pact", 2)])
def test_a_realm_keeps_only_so_many_routes_and_grain_pacts(game, kind, held, most):
    for rival in game.rivals()[:most]:
        assert deals.can_offer(game, game.second, game.realm, kind)
        pacts.sign(game, held, rival, game.realm)
    assert not deals.can_offer(game, game.second, game.realm, kind)
    with pytest.raises(Refusal, match=f"Aldmark has {most}"):
        game.order("proposal", kind, target="r2")


def test_letters_take_no_room_from_a_realms_decisions(game):
    for _ in range(3):
        letters.send(game, game.second, game.realm, "Greetings.")
    assert deals.can_offer(game, game.rivals()[0], game.realm, "route")


def test_a_liege_cannot_become_a_vassal(game):
    pacts.sign(game, "vassalage", game.second, game.rivals()[0])
    with pytest.raises(Refusal, match="vassals of its own"):
        game.order("proposal", "vassalage", target="r2")
