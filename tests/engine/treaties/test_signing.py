"""Treaties between players: all or nothing, enforced, and secret where they say so."""

from random import Random

import pytest

from engine.base.calendar import Span
from engine.base.own_words import bare
from engine.base.refusal import Refusal
from engine.core.view import View
from engine.court import subterfuge
from engine.economy.authority import allowance
from engine.gm import additions, retirement
from engine.sifting import sift
from engine.state.memory import Did
from engine.steward import answers
from engine.steward.plan import Charge, Plan
from engine.treaties import drafting, keeping, signing
from engine.war import allies, deals, pacts
from engine.war.terms import Offer
from tests.support.treaties import TRIBUTE, add, answer, cedes, gives, propose, sign
from tests.support.wars import declare, plain, season, waiting


@pytest.fixture
def game():
    game = plain(realms=3)
    for rival in game.rivals():
        rival.scripted = True
    return game


def test_a_sale_moves_land_and_coin_together_and_earns_no_thanks(game):
    (one, other, _), land = game.realms(), game.lands()[1]
    treaty = sign(game, one, other, cedes(land), gives(other, "coin", 60))
    assert (land.owner, one.coin, other.coin, one.relations.get(other.id, 0)) == (other.id, 160, 40, 0)
    assert not treaty.binds and not game.game.memories and not game.game.drafts[one.id]
    story = game.game.storylines[treaty.story]
    assert bare(story.name) == "The Salt Peace" and story.ended
    assert game.facts("treaty-signed")[0]["terms"] == f"Aldmark to give {land.name}; Brightwater to give 60 coin"


@pytest.mark.parametrize(("poor", "said"), [(0, "cannot make good"), (1, "needs Grain 20; you have 0")])
def test_nothing_moves_unless_every_term_can_be_met(game, poor, said):
    one, other, _ = game.realms()
    other.grain = 20
    propose(game, one, other, cedes(game.lands()[1]), "alliance", gives(one, "coin", 50), gives(other, "grain", 20))
    game.realms()[poor].coin = game.realms()[poor].grain = 0
    before = game.game.to_data(exclude={"decisions", "counters"})
    with pytest.raises(Refusal, match=said):
        answer(game, other)
    assert game.game.to_data(exclude={"decisions", "counters"}) == before


def test_coin_is_not_promised_twice_by_treaties_or_offers(game):
    one, other, third = game.realms()
    propose(game, one, other, gives(one, "coin", 70))
    with pytest.raises(Refusal, match="other offers promise 70"):
        propose(game, one, third, gives(one, "coin", 31))
    with pytest.raises(Refusal, match="other offers promise 70"):
        deals.send(game, one, Offer("coin", one.id, third.id, 31))
    propose(game, one, other, gives(one, "coin", 100))
    assert len(waiting(game, "treaty", other.id)) == 1


def test_terms_that_cannot_be_are_refused_as_they_are_added(game):
    one, other, third = game.realms()
    for term, said in (
        (cedes(game.lands()[0]), "is a capital"),
        (cedes(game.lands(third)[1]), "cannot be a term"),
        (gives(one, "loan"), "cannot be a term"),
        (gives(one, "coin", 0), "1 or more"),
        (gives(one, TRIBUTE, 5, 21), "1 to 20 seasons"),
        (gives(one, TRIBUTE, 500, 4), "at most what you collect"),
        ("peace", "not at war"),
    ):
        with pytest.raises(Refusal, match=said):
            propose(game, one, other, term)
    with pytest.raises(Refusal, match="under a treaty"):
        deals.send(game, one, Offer(TRIBUTE, one.id, other.id, 5, seasons=4))


def test_peace_comes_first_and_land_given_for_it_is_remembered_as_taken(game):
    one, other, _ = game.realms()
    land = game.lands(other)[1]
    declare(game, one, other, land)
    game.step = None
    sign(game, one, other, "non-aggression", cedes(land), "peace")
    affairs = game.game.affairs
    assert not affairs.wars and affairs.truce(one.id, other.id) and affairs.between(one.id, other.id)
    assert land.owner == one.id and Did.CONQUEST in {memory.did for memory in game.game.memories}


def test_enemies_sign_nothing_without_peace(game):
    one, other, _ = game.realms()
    declare(game, one, other)
    add(game, one, other, gives(one, "coin", 5))
    drafting.remove(game, one, other.id, "peace")
    with pytest.raises(Refusal, match="peace must be one of the terms"):
        signing.send(game, one, other.id)


def test_each_pact_takes_the_proposers_authority_for_one_turn(game):
    one, other, third = game.realms()
    sign(game, one, other, "alliance", "route", "non-aggression", gives(one, "coin", 1))
    assert [allowance(game.view(realm)).value for realm in (one, other)] == [2, 5]
    with pytest.raises(Refusal, match="need Authority 3, and the next turn gives you 2"):
        propose(game, one, third, "alliance", "route", "non-aggression")
    game.tick()
    assert allowance(game.view(one)).value == 5


def test_tribute_is_paid_for_its_seasons_and_then_the_treaty_is_over(game):
    one, other, _ = game.realms()
    treaty = sign(game, one, other, gives(one, TRIBUTE, 7, 2))
    game.tick(Span.YEAR)
    paid = [one["after"] - one["before"] for one in game.facts("changed", other) if "Tribute from" in one["reason"]]
    assert paid == [7, 7] and len(game.facts("treaty-ended")) == 1
    assert game.game.storylines[treaty.story].outcome == "Both sides kept it to the end."
    game.tick()
    assert not game.game.treaties and not game.game.covert.pacts


def miss_tribute(game, one, other, treaty):
    for realm in (one, other):
        next(payment for payment in realm.payments if payment.kind == TRIBUTE).coin = 9999
    game.tick()


def stay_home(game, one, other, treaty):
    declare(game, game.realms()[2], other)
    (call,) = waiting(game, allies.CALL_TO_ARMS)
    assert "The Salt Peace" in call.options[1].hint
    allies.answer_call(game, call, call.options[1], "")


BREACHES = {
    "renouncing it": lambda game, one, other, treaty: keeping.renounce(game, one, treaty.id),
    "breaking one pact": lambda game, one, other, treaty: pacts.renounce(game, one, other.id, "defensive"),
    "war": lambda game, one, other, treaty: declare(game, one, other),
    "missing tribute": miss_tribute,
    "staying at home": stay_home,
}


@pytest.mark.parametrize("secret", [False, True])
@pytest.mark.parametrize("how", BREACHES)
def test_breaking_any_term_breaks_the_whole_treaty_by_name(game, how, secret):
    one, other, third = game.realms()
    treaty = sign(game, one, other, "defensive", "route", gives(one, TRIBUTE, 5, 8), secret=secret)
    BREACHES[how](game, one, other, treaty)
    (broken,) = game.facts("treaty-broken", other)
    assert (broken["realm"], bare(broken["treaty"])) == ("Aldmark", "The Salt Peace")
    assert not (game.game.treaties or game.view(one).affairs.pacts_of(one.id) or one.payments or other.payments)
    cost = [
        (each["figure"], each["after"] - each["before"])
        for each in game.facts("changed", one)
        if "broke" in each["reason"]
    ]
    assert cost == [(f"relations:{other.id}", -3), ("legitimacy", -10)]
    assert game.game.affairs.claim(other.id, one.id).just
    assert any(memory.did is Did.BROKEN_PACT for memory in game.view(other).memories)
    sift(game)
    assert ("Salt Peace" in known_to(game, third)) != secret


def test_a_war_breaks_a_treaty_that_holds_only_tribute(game):
    one, other, _ = game.realms()
    sign(game, one, other, gives(one, TRIBUTE, 5, 8))
    declare(game, one, other)
    assert game.facts("treaty-broken") and one.legitimacy == 50 - 10 - 10


def test_a_vassal_that_breaks_away_breaks_the_treaty_of_its_oath(game):
    one, other, _ = game.realms()
    sign(game, one, other, gives(one, "vassalage"), "route")
    vassal = retirement.retire(game, other)
    pacts.shift_loyalty(game, vassal, -10, "A slight")
    assert game.facts("treaty-broken")[0]["realm"] == "Brightwater" and not game.game.affairs.pacts


def known_to(game, realm):
    view = View(game.game, game.rules, realm and realm.id)
    events = [event for event in game.events if event.audience.includes(view.reader)]
    return repr((events, view.affairs, view.treaties, view.memories, view.storylines, view.decisions))


def test_a_secret_treaty_shows_only_what_cannot_be_hidden_until_spies_find_it(game):
    (one, other, third), land = game.realms(), game.lands()[1]
    treaty = sign(game, one, other, "alliance", cedes(land), gives(other, TRIBUTE, 5, 2), secret=True)
    sift(game)
    public = [event for event in game.events if event.audience.everyone]
    assert [(event.kind, event.cause) for event in public] == [("province-ceded", None)]
    season(game, 13)
    for reader in (third, None):
        assert not any(
            word in known_to(game, reader).lower() for word in ("salt peace", "alliance", "tribute", "treaty-")
        )
    subterfuge.spy(game, third, other, "")
    assert "The Salt Peace" in dict(game.facts("spied", third)[0]["found"])["Secret treaty"]
    assert treaty.id in game.view(third).treaties and not game.view(one).treaties[treaty.id].spies
    with pytest.raises(Refusal, match="no longer binds"):
        keeping.renounce(game, third, treaty.id)


def test_the_name_of_the_next_does_not_give_a_secret_treaty_away(game):
    one, other, _ = game.realms()
    usual = drafting.draft_for(game.view(one), other.id).name
    sign(game, one, other, "alliance", secret=True, name="")
    assert drafting.draft_for(game.view(one), other.id).name == usual


def test_the_gm_voids_one_at_no_cost(game):
    one, other, _ = game.realms()
    treaty = sign(game, one, other, "alliance", gives(one, TRIBUTE, 5, 8), gives(other, "coin", 30))
    keeping.void(game, treaty.id)
    assert not (game.game.affairs.pacts or game.game.covert.pacts or one.payments or game.game.affairs.claims)
    assert (one.legitimacy, one.coin) == (50, 130)


def test_the_gm_voids_one_by_removing_its_last_pact(game):
    one, other, _ = game.realms()
    treaty = sign(game, one, other, "defensive", "route")
    additions.kind_named(game, "Trade route").remove(game, one.name, other.name)
    assert treaty.binds
    additions.kind_named(game, "Defensive pact").remove(game, one.name, other.name)
    keeping.review(game)
    assert game.game.storylines[treaty.story].outcome == "It was declared void." and not game.facts("treaty-ended")


def test_a_counter_takes_the_place_of_the_offer(game):
    one, other, _ = game.realms()
    propose(game, one, other, cedes(game.lands()[1]), gives(other, "coin", 90))
    drafting.turn_round(game, other, waiting(game, "treaty", other.id)[0].id)
    add(game, other, one, gives(other, "coin", 40))
    assert game.view(one).treaties_sent[0].terms[1].amount == 90
    signing.send(game, other, one.id)
    assert not waiting(game, "treaty", other.id)
    answer(game, one)
    assert (one.coin, len(one.provinces)) == (140, 2)


def test_the_steward_takes_what_is_all_gain_and_neither_pays_for_promises_nor_binds_the_realm(game):
    one, other, _ = game.realms()

    def advice(*terms):
        propose(game, one, other, *terms)
        plan = Plan(game.view(other), Charge(other.id))
        answers.answer_all(plan)
        return [counsel.what.rpartition(" ")[2] for counsel in plan.counsel]

    assert advice("non-aggression", "route", gives(one, "coin", 10)) == ["“Accept”"]
    assert advice("route", gives(other, "coin", 10)) == ["“Decline”"]
    assert advice(gives(one, TRIBUTE, 20, 20), gives(other, "coin", 10)) == ["“Decline”"]
    assert advice(gives(one, "coin", 30), gives(other, TRIBUTE, 10, 4)) == ["“Decline”"]
    assert advice(gives(one, "coin", 100), cedes(game.lands(other)[1])) == ["“Decline”"]
    assert advice(gives(one, "coin", 100), gives(one, "vassalage")) == advice("alliance") == []


@pytest.mark.parametrize("seed", range(3))
def test_any_treaty_that_can_be_sent_is_carried_out_whole_or_not_at_all(game, seed):
    chance = Random(seed)
    declare(game, *game.realms()[:2])
    game.step = None
    for _ in range(25):
        one, other = chance.sample(game.realms(), 2)
        drafting.discard(game, one, other.id)
        for giver in chance.choices([one.id, other.id, None], k=4):
            view = game.view(one)
            if could := list(drafting.possible(view, drafting.draft_for(view, other.id), giver)):
                add(game, one, other, chance.choice(could))
        drafting.set_secret(game, one, other.id, chance.random() < 0.5)
        before = game.game.copied()
        try:
            signing.send(game, one, other.id)
            answer(game, other)
        except Refusal:
            assert (game.game.realms, game.game.affairs) == (before.realms, before.affairs)
        assert sum(realm.coin for realm in game.realms()) == sum(realm.coin for realm in before.realms.values())
        assert all(realm.capital in realm.provinces for realm in game.game.realms.values())
        for treaty in [each for each in game.game.treaties.values() if each.binds and chance.random() < 0.3]:
            keeping.renounce(game, game.game.realms[treaty.parties[1]], treaty.id)
        if chance.random() < 0.2:
            game.tick()
    assert len(game.facts("treaty-signed") + game.facts("secret-treaty-signed")) > 3
