import pytest

from engine import handlers
from engine.dominion import authority, payments
from engine.refusal import Refusal
from engine.rules import load_rules
from engine.state.game import Wars
from engine.state.rival import POOR, RICH
from engine.war import approval, claims, deals, judgement, letters, pacts
from engine.war.terms import Offer
from tests.wars import border, declare, plain, season

RULES = load_rules()
PACTS = ["non-aggression", "defensive", "alliance", "marriage", "route", "grain-pact", "vassalage"]


@pytest.fixture
def game():
    return plain(realms=2)


def only_decision(game):
    [decision] = game.game.decisions.values()
    return decision


def answer(game, key):
    decision = only_decision(game)
    handlers.answer(game, decision.realm, decision.id, key)


def unspent(game):
    """The Authority that the first realm's acts left, which then lapses."""
    return [fact["before"] for fact in game.facts("changed", game.realm) if fact["figure"] == "authority"][-1]


def act(game):
    game.step = "Act"
    authority.refill(game)
    authority.spend(game)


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


def test_a_marriage_pact_holds_a_wedding(game):
    deals.offer(game, game.rivals()[0], game.realm, "marriage")
    answer(game, "accept")
    assert len(game.realm.marriages) == 1
    assert not deals.can_offer(game, game.rivals()[1], game.realm, "marriage"), "nobody else is free"


def test_a_grain_pact_sends_twenty_grain_for_eight_coin_and_runs_out(game):
    deals.offer(game, game.rivals()[0], game.realm, "grain-pact")
    answer(game, "accept")
    payments.exchange(game)
    assert (game.realm.coin, game.realm.grain) == (92, 110)
    season(game, 8)
    assert (game.game.affairs.pacts, game.realm.payments) == ([], [])


def test_a_rivals_loan_is_a_debt_and_a_players_is_paid_back_in_instalments(game):
    deals.offer(game, game.rivals()[0], game.realm, "loan")
    answer(game, "accept")
    assert (game.realm.coin, [loan.owed for loan in game.realm.loans.values()]) == (200, [100])
    deals.send(game, game.realm, Offer("loan", "r1", "r2"))
    answer(game, "accept")
    payments.exchange(game)
    assert (game.realm.coin, game.second.coin) == (115, 185)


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


def test_land_is_given_but_never_a_capital(game):
    with pytest.raises(Refusal, match="capital"):
        deals.send(game, game.realm, Offer("land", "r1", "r2", province=game.realm.capital))
    gift = game.lands()[1]
    deals.send(game, game.realm, Offer("land", "r1", "r2", province=gift.id))
    answer(game, "accept")
    assert gift.owner == "r2"
    with pytest.raises(Refusal, match="not yet integrated"):
        deals.send(game, game.second, Offer("land", "r2", "r1", province=gift.id))


def test_a_handsome_gift_warms_a_rival_once_a_season(game):
    rival = game.rivals()[0]
    rival.rank, rival.relations["r1"], game.realm.relations[rival.id] = "lord", 0, 0
    deals.send(game, game.realm, Offer("grain", "r1", rival.id, 10))
    assert rival.relations["r1"] == 0
    deals.send(game, game.realm, Offer("coin", "r1", rival.id, 33))
    assert (rival.relations["r1"], game.realm.coin, game.realm.grain) == (1, 67, 80)
    with pytest.raises(Refusal, match="this season"):
        deals.send(game, game.realm, Offer("coin", "r1", rival.id, 33))


def test_a_rival_answers_from_temperament_relationship_and_interest(game):
    rival = game.rivals()[0]
    rival.field_power = 500

    def verdict(temperament, feeling):
        rival.temperament, rival.relations["r1"] = temperament, feeling
        said = judgement.weigh(game, rival, Offer("non-aggression", "r1", rival.id))
        return said.accepts, said.why

    assert verdict("cautious", 0) == (True, "It suits our purposes.")
    assert verdict("expansionist", 0) == (False, "It does not suit our purposes at present.")
    assert verdict("expansionist", 3) == (True, "We count you a friend.")
    assert verdict("cautious", -3) == (False, "We have too little cause to trust you.")
    claims.grant(game, rival, game.realm, "a slight")
    assert verdict("cautious", 0) == (False, "We have a grievance against you that is not settled.")


def test_no_answer_names_a_temperament_or_a_treasury(game):
    rival, said = game.rivals()[0], set()
    for kind in RULES.deals:
        for rival.temperament in RULES.temperaments:
            for rival.treasury in (POOR, RICH):
                said.add(judgement.weigh(game, rival, Offer(kind, "r1", rival.id)).why.lower())
    assert not [words for words in said for secret in (*RULES.temperaments, "poor", "rich") if secret in words]


def test_breaking_a_pact_costs_ten_legitimacy_and_three_relationship(game):
    pacts.break_pacts(game, game.realm, [pacts.sign(game, "alliance", game.realm, game.second)])
    assert (game.realm.legitimacy, game.realm.relations["r2"]) == (40, -3)
    assert game.game.affairs.claim("r2", "r1").just


@pytest.mark.parametrize(("roll", "by"), [(1, 1), (100, 0)])
def test_an_envoy_tests_charm(game, roll, by):
    game.order("envoy", "envoy", target="r2")
    game.load("envoy", roll)
    act(game)
    assert (game.realm.relations.get("r2", 0), game.facts("tested")[0]["skill"]) == (by, "Charm")


@pytest.mark.parametrize(
    ("setting", "on_rival", "asks"),
    [(Wars.ASK, True, True), (Wars.RIVALS, True, False), (Wars.RIVALS, False, True), (Wars.OPEN, False, False)],
)
def test_the_wars_setting_says_which_wars_wait_for_the_gm(game, setting, on_rival, asks):
    game.game.settings.wars = setting
    game.order("war", "war", target=border(game)[0].id if on_rival else "r2")
    act(game)
    assert (unspent(game), bool(game.game.affairs.wars)) == (3, not asks)
    if asks:
        season(game, 3)
        answer(game, "allow")
        assert game.game.affairs.wars


@pytest.mark.parametrize(("ruling", "wars", "left"), [("allow", 1, 3), ("forbid", 0, 5)])
def test_the_gm_can_rule_before_the_turn(game, ruling, wars, left):
    game.order("war", "war", target="r2")
    approval.ask_gm(game, game.realm, game.second)
    answer(game, ruling)
    assert not game.game.affairs.wars
    act(game)
    assert (len(game.game.affairs.wars), unspent(game), game.game.decisions) == (wars, left, {})


@pytest.mark.parametrize(("rolls", "attacker"), [((2, 1), "r1"), ((1, 2), "r2")])
def test_when_two_realms_declare_on_each_other_the_better_roll_attacks(game, rolls, attacker):
    game.game.settings.wars = Wars.OPEN
    game.order("war", "war", target="r2")
    game.order("war", "war", game.second, target="r1")
    game.load("precedence", *rolls)
    act(game)
    assert [war.attackers for war in game.game.affairs.wars.values()] == [[attacker]]


@pytest.mark.parametrize(("defeated", "accepts"), [("realm", False), ("rival", True)])
def test_a_weary_rival_gives_up_land_for_peace_only_if_it_is_losing(game, defeated, accepts):
    rival, _, prize = border(game)
    rival.temperament = "cautious"
    war = declare(game, rival, game.realm)
    war.conquerors, war.defeats = [rival.id], {"r1" if defeated == "realm" else rival.id: 2}
    assert judgement.weigh(game, rival, Offer("peace", "r1", rival.id)).accepts
    assert judgement.weigh(game, rival, Offer("peace", "r1", rival.id, 100, prize.id)).accepts is accepts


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
