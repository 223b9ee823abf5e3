"""A rival's sums, worked out by hand from docs/rules/treaties.md. A Lord's point is 33 coin, and its purse 180."""

import pytest

from engine.base.refusal import Refusal
from engine.core import memory
from engine.gm import takeover
from engine.state.design import Design
from engine.state.memory import Did
from engine.state.rival import POOR, RICH, STEADY
from engine.treaties import keeping, weighing
from engine.world.land import hand_over
from tests.support.treaties import TRIBUTE, answer, cedes, drafted, gives, propose
from tests.support.wars import border, declare, plain, waiting


@pytest.fixture
def game():
    """A pious Lord of the realm's own faith, as strong as it, and neither friend nor foe. Each has a bare province."""
    game = plain(realms=2)
    game.other, game.home, game.prize = border(game)
    rival = game.other
    rival.temperament, rival.rank, rival.treasury, rival.religion = "pious", "lord", STEADY, game.realm.religion
    rival.relations["r1"] = game.realm.relations[rival.id] = 0
    rival.field_power, rival.design, game.realm.coin, game.realm.grain = 500, None, 5000, 5000
    game.home.halves = game.prize.halves = 2
    while len(rival.provinces) < 4:
        hand_over(game, next(land for land in game.game.provinces.values() if not land.owner), rival)
    return game


def weigh(game, *terms):
    draft = drafted(game, game.realm, game.other, *terms)
    return weighing.weigh(game.view(game.realm), weighing.as_it_is(game, game.other, "r1"), draft)


def design(game, kind, province=None):
    game.other.design = Design(
        id="d", name="", kind=kind, toward="r1", province=province, began=game.date, seasons_left=4, chance=50
    )


def test_it_sells_land_at_twice_its_worth_and_buys_at_half(game):
    for price, accepts in ((399, False), (400, True)):
        assert weigh(game, cedes(game.prize), gives(game.realm, "coin", price)).accepts == accepts
    for price, accepts in ((100, True), (101, False)):
        assert weigh(game, cedes(game.home), gives(game.other, "coin", price)).accepts == accepts
    game.other.temperament = "expansionist"
    assert weigh(game, cedes(game.prize)).balance == -600


def test_a_pact_that_it_dislikes_can_be_bought_by_the_point_but_only_so_far(game):
    assert weigh(game, "alliance", gives(game.realm, "coin", 98)).balance == -1
    assert weigh(game, "alliance", gives(game.realm, TRIBUTE, 25, 20)).accepts, "half of eight seasons is 100"
    found = weigh(game, gives(game.realm, "vassalage"), gives(game.realm, "coin", 5000))
    assert not found.accepts and "not to be had at any price" in found.why


def test_promises_that_cost_nothing_buy_nothing(game):
    game.other.relations["r1"] = 5
    sweeteners = ("non-aggression", "route", "defensive", gives(game.other, "vassalage"))
    found = weigh(game, *sweeteners, gives(game.other, "coin", 1))
    assert not found.accepts and found.why == "We give nothing up for promises."
    assert weigh(game, *sweeteners, gives(game.realm, TRIBUTE, 40, 20), cedes(game.prize)).balance == -400
    game.other.relations["r1"], game.other.temperament = 0, "mercantile"
    assert weigh(game, "route", "non-aggression", "alliance").balance == -33, "+2 and +1 are one point against −2"


def test_no_round_trip_or_rounding_turns_a_profit(game):
    for amount in (*range(1, 9), 99, 170):
        assert not weigh(game, gives(game.realm, "grain", 4 * amount - 1), gives(game.other, "coin", amount)).accepts
        assert not weigh(
            game, gives(game.other, "grain", amount), gives(game.realm, "coin", amount - 1 or 1), "alliance"
        ).accepts
        assert weigh(game, gives(game.other, "grain", amount)).balance <= -amount
        assert weigh(game, gives(game.other, TRIBUTE, amount, 1), gives(game.realm, "coin", amount)).balance == -amount
    assert not weigh(game, cedes(game.prize), cedes(game.home)).accepts


def test_its_purse_is_not_bottomless(game):
    def sells(coin):
        return weigh(game, gives(game.realm, "grain", 5000), gives(game.other, "coin", coin))

    assert sells(180).accepts and sells(181).why == "That is more than we will spend."
    propose(game, game.realm, game.other, gives(game.realm, "grain", 5000), gives(game.other, "coin", 150))
    game.realm.grain = 5000
    assert (game.realm.coin, game.other.relations["r1"], sells(31).overdrawn) == (5150, 0, 1)


def test_it_cannot_be_bought_up(game):
    spare = next(land for land in game.lands(game.other) if land.id not in (game.prize.id, game.other.capital))
    spare.neighbours, fortune = [game.home.id], gives(game.realm, "coin", 2000)
    assert "more than one" in weigh(game, cedes(game.prize), cedes(spare), fortune).why
    propose(game, game.realm, game.other, cedes(game.prize), fortune)
    assert game.prize.owner == "r1" and "too lately" in weigh(game, cedes(spare), fortune).why
    game.game.date = game.date.next_turn(13)
    assert weigh(game, cedes(spare), fortune).accepts
    game.other.relations["r1"] = -1
    assert "mistrust" in weigh(game, cedes(spare), fortune).why
    game.other.provinces = [game.other.capital, spare.id]
    assert "no land to spare" in weigh(game, cedes(spare), fortune).why


def test_whoever_has_broken_their_word_has_no_credit(game):
    terms = ("alliance", gives(game.realm, TRIBUTE, 25, 8))
    propose(game, game.realm, game.other, *terms)
    keeping.renounce(game, game.realm, *game.game.treaties)
    game.other.relations["r1"], game.game.affairs.claims = 0, []
    found = weigh(game, *terms)
    assert found.balance == -99 - 99
    assert "not forgotten the breaking of" in weigh(game, "non-aggression").why


def test_it_weighs_its_memories_and_its_design(game):
    memory.remember(game, game.realm, game.other, Did.RAID, "the raid")
    assert (weigh(game, "non-aggression").balance, weigh(game, "non-aggression").why) == (
        -66,
        "We have not forgotten the raid in 1541.",
    )
    assert weigh(game, gives(game.realm, "coin", 1)).accepts
    game.game.memories = []
    design(game, "buy-province", game.home.id)
    found = weigh(game, "non-aggression")
    assert (found.balance, found.why) == (-99, "It does not suit our purposes at present.")
    assert weigh(game, cedes(game.home)).balance == 300


def test_only_a_beaten_rival_pays_for_peace(game):
    war = declare(game, game.realm, game.other)
    game.other.relations["r1"], game.step, war.began = 0, None, game.date
    game.game.date = game.date.next_turn(9)
    assert weigh(game, "peace").accepts and not weigh(game, "peace", gives(game.other, "coin", 1)).accepts
    war.defeats[game.other.id] = 2
    assert weigh(game, "peace").balance == 7 * 33
    assert weigh(game, "peace", cedes(game.prize)).accepts
    assert not weigh(game, "peace", cedes(game.prize), gives(game.other, "coin", 1)).accepts
    game.other.field_power, fealty = 1, gives(game.realm, "vassalage")
    assert weigh(game, "peace", fealty).accepts and not weigh(game, "peace", fealty, cedes(game.prize)).accepts


def test_a_war_that_it_is_winning_is_not_given_up_for_tribute(game):
    declare(game, game.other, game.realm)
    game.other.relations["r1"], game.step, tribute = 0, None, gives(game.realm, TRIBUTE, 20, 8)
    assert weigh(game, "peace", tribute).accepts
    game.home.occupier = game.other.id
    assert weigh(game, "peace", tribute).balance == -7 * 33


def test_it_counters_what_is_near_and_hears_only_so_much(game):
    propose(game, game.realm, game.other, cedes(game.prize), gives(game.realm, "coin", 100))
    assert not waiting(game, "treaty") and game.facts("treaty-answered")[-1]["why"].endswith("more to us than that.")
    propose(game, game.realm, game.other, cedes(game.prize), gives(game.realm, "coin", 300))
    with pytest.raises(Refusal, match="heard enough"):
        propose(game, game.realm, game.other, "route")
    answer(game, game.realm)
    assert (game.prize.owner, game.realm.coin) == ("r1", 4600)


def test_a_counter_takes_the_players_authority_and_does_not_outlast_its_reasons(game):
    propose(game, game.realm, game.other, "defensive")
    saved, game.other.relations["r1"] = game.game.copied(), -1
    with pytest.raises(Refusal, match="cannot make good"):
        answer(game, game.realm)
    game.game = saved
    answer(game, game.realm)
    assert (game.realm.coin, game.realm.modifiers[-1].effects[0].amount) == (5000 - 66, -1)


def test_a_player_who_takes_the_rival_over_is_not_held_to_its_counter(game):
    propose(game, game.realm, game.other, "defensive")
    assert waiting(game, "treaty")
    takeover.take_over(game, game.other)
    assert not waiting(game, "treaty")


def test_the_players_guide_holds_nothing_that_they_have_not_learnt(game):
    def guide():
        return weighing.as_it_seems(game.view(game.realm), game.other.id)

    before = guide()
    for treasury in (POOR, RICH):
        game.other.temperament, game.other.treasury, game.other.field_power, game.other.outlay = (
            "cautious",
            treasury,
            1,
            99,
        )
        design(game, "take-province", game.home.id)
        assert guide() == before
