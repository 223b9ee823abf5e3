"""What comes of the moves: answers, secrets, rivals' dealings with each other, and coalitions."""

import pytest

from engine import handlers
from engine.court import secrets
from engine.refusal import Refusal
from engine.rivals import acting, coalitions, fortunes, picking
from engine.rivals.move import Turn
from engine.rivals.moves import warpath
from engine.state.covert import Subterfuge
from engine.state.economy import Gain
from engine.state.rival import POOR, Plan
from engine.world import land
from tests.engine.rivals.arena import Arena


def demanded():
    a = Arena("expansionist")
    a.has(field_power=150)
    a.roll(3)
    return a


def test_a_toll_is_a_tenth_of_four_collects_and_buys_a_truce():
    a = demanded()
    a.answer("toll")
    [toll] = a.realm.payments
    assert (toll.percent, toll.payee, str(toll.until)) == (10, a.rival.id, "1542-05-4")
    assert a.roll(4) != "Raid" and "r1" not in a.enemies


def test_a_ceded_province_changes_hands():
    a = demanded()
    a.answer("cede")
    assert (a.border.owner, a.rival.legitimacy) == (a.rival.id, 55)


def test_a_demand_that_is_ignored_is_refused_and_becomes_the_cause_of_the_war():
    a = demanded()
    a.play.game.date = a.play.date.next_turn()
    handlers.settle_due(a.play)
    assert a.feeling == -1
    a.roll(7)
    assert a.play.facts("war-declared")[0]["reason"] == f"the refused toll at {a.border.name}"
    assert a.rival.legitimacy == 50


def test_war_overtakes_a_demand():
    a = demanded()
    a.war(a.realm, a.rival)
    with pytest.raises(Refusal, match="overtaken"):
        a.answer("toll")


@pytest.mark.parametrize(("power", "fact"), [(100, "demand-refused"), (180, "toll-agreed")])
def test_a_rival_answers_a_demand_at_once(power, fact):
    a = Arena("expansionist")
    a.has(field_power=power)
    a.roll(3, a.weak)
    assert a.play.facts(fact)[0]["realm"] == a.weak.name


def test_a_shrine_costs_thirty_for_goodwill_and_legitimacy():
    a = Arena("pious")
    a.roll(4)
    a.answer("give")
    assert (a.realm.coin, a.feeling, a.realm.legitimacy) == (70, 1, 51)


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


@pytest.mark.parametrize(("feeling", "enemies"), [(1, ["r1"]), (2, [])])
def test_a_just_war_comes_a_season_after_its_warning_unless_amends_are_made(feeling, enemies):
    a = Arena("honorable")
    a.grant(just=True)
    a.roll(6)
    a.play.game.date = a.play.date.next_turn()
    a.feels(feeling)
    warpath.keep_its_word(a.play, a.rival)
    assert (a.enemies, bool(a.play.facts("warning-withdrawn"))) == (enemies, not enemies)


@pytest.mark.parametrize(("occupied", "at_war"), [(False, False), (True, True)])
def test_mediation_ends_a_war_unless_the_foe_holds_land(occupied, at_war):
    a = Arena("honorable")
    a.war(a.strong, a.realm)
    a.border.occupier = a.strong.id if occupied else None
    a.roll(3)
    a.answer("accept")
    assert a.affairs.at_war("r1", a.strong.id) == at_war


def test_a_poor_rival_recruits_and_builds_at_half_effect():
    a = Arena("expansionist")
    a.has(treasury=POOR)
    a.play.load("recruits", 3, 3)
    for face, built in ((3, 0), (2, 0), (2, 1)):
        a.play.load("move", face)
        acting.roll_move(a.play, a.rival, a.realm)
        assert (a.rival.field_power, len(a.built)) == (115, built)


def test_a_restless_province_is_armed_instead_of_a_pretender():
    a = Arena("treacherous")
    a.border.unrest = 70
    a.roll(6)
    assert (a.threads, a.realm.legitimacy) == ([("armed-revolt", 2, False)], 50)
    assert picking.drawn_to(a.play, a.realm) == [(picking.Tie.THREAD, a.rival)]


@pytest.mark.parametrize(
    ("temperament", "row"), [*(("treacherous", row) for row in (2, 3, 4, 6)), ("mercantile", 5), ("mercantile", 6)]
)
def test_a_covert_move_names_its_author_only_when_it_is_uncovered(temperament, row):
    a = Arena(temperament)
    a.sign("vassalage", a.realm, a.weak)
    a.roll(row)
    known = repr(
        [[one for one in a.play.events if one.audience.includes("r1")], a.play.view(a.realm).threads, a.realm.modifiers]
    )
    assert a.rival.name not in known and repr(a.rival.id) not in known
    fortunes.answer_for(a.play, secrets.uncover(a.play, a.realm, a.rival))
    assert a.play.facts("plot-uncovered", a.realm)[0]["author"] == a.rival.name
    assert a.rival.legitimacy == 47 and not any(hidden for *_, hidden in a.threads)


def test_feigned_friendship_looks_exactly_like_the_real_thing():
    def heard(temperament, row):
        a = Arena(temperament)
        a.roll(row)
        return [event for event in a.play.events if event.audience.includes("r1")]

    assert heard("treacherous", 1) == heard("honorable", 1) == heard("pious", 2) != []


@pytest.mark.parametrize(("roll", "sown"), [(31, False), (30, True)])
def test_a_counter_spy_of_two_dos_blocks_a_plot_that_does_no_better(roll, sown):
    a = Arena("treacherous")
    a.play.game.covert.subterfuge = Subterfuge(date=a.play.date, watches={"r1": 2})
    a.play.load("covert move", roll)
    a.roll(4)
    assert bool(a.play.facts("dissent-sown")) == sown


def test_rivals_raid_and_undermine_each_other():
    a = Arena("expansionist")
    a.roll(4, a.weak)
    assert a.weak.stability == 4 and a.affairs.claim(a.weak.id, a.rival.id).just
    a.has(temperament="treacherous")
    a.roll(6, a.strong)
    assert (a.strong.stability, a.strong.legitimacy) == (4, 45)


def test_enemies_come_first_then_vassals_then_neighbours():
    a = Arena("pious")
    a.feels(5)
    a.sign("vassalage", a.realm, a.weak)
    a.war(a.strong, a.realm)
    assert [rival for _, rival in picking.drawn_to(a.play, a.realm)] == [a.strong, a.weak, a.rival]


def test_a_lost_battle_and_low_stability_together_add_only_one():
    a = Arena("treacherous")
    a.affairs.last_defeat["r1"] = a.play.date
    assert acting.roll_modifier(a.play, a.rival, a.realm) == 1
    a.realm.enthusiasm = 0
    assert acting.roll_modifier(a.play, a.rival, a.realm) == 1


def test_a_battle_lost_last_season_adds_nothing():
    a = Arena("expansionist")
    a.affairs.last_defeat["r1"] = a.play.date
    a.play.game.date = a.play.date.next_turn()
    assert acting.roll_modifier(a.play, a.rival, a.realm) == 0


@pytest.mark.parametrize("guarded", [1, 2])
def test_a_raid_falls_on_the_border_province_with_the_fewest_companies(guarded):
    a = Arena("expansionist")
    land.join(a.play.lands(a.rival)[1], a.play.lands()[2])
    a.each(a.play.lands(), type=a.border.type, holdings=[])
    a.each(a.realm.armies.values(), province=a.play.lands()[guarded].id)
    a.roll(4)
    assert a.play.facts("raiders-crossed")[0]["province"] == a.play.lands()[3 - guarded].name


@pytest.mark.parametrize("weak_is_near", [True, False])
def test_the_weak_are_defended_in_the_nearest_war(weak_is_near):
    a = Arena("honorable")
    near, far = (a.weak, a.realm) if weak_is_near else (a.realm, a.weak)
    a.war(a.strong, near)
    a.war(a.strong, far)
    a.play.lands(a.rival)[1].neighbours.remove(a.play.lands(far)[1].id)
    a.each(a.play.lands(far), hex=(50, 50))
    a.roll(7)
    assert a.affairs.comrades(a.rival.id) == [near.id]


def test_a_set_move_happens_unpicked_and_a_senseless_one_lapses():
    a = Arena("cautious")
    a.each(a.play.rivals(), scripted=True)
    a.rival.plan, a.weak.plan = Plan(move="raid"), Plan(move="stab")
    acting.take_moves(a.play)
    assert a.threads == [("rival-raid", 2, False)]
    assert a.play.facts("plan-lapsed") == [{"rival": a.weak.name, "move": "Stab in the back"}]
    assert a.rival.plan is a.weak.plan is None


def climbed(conquests=(), rises=(), taken_from="v9"):
    """Watch a realm that conquered or rose so many seasons in. The rivals roll 5, 4 and, at +1, nothing."""
    a = Arena("cautious")
    start = a.play.date
    a.realm.gains = [Gain(province="p1", taken_from=taken_from, date=start.next_turn(n)) for n in conquests]
    a.realm.rises = [start.next_turn(n) for n in rises]
    a.play.game.date = start.next_turn(max(*conquests, *rises, 1))
    a.feels(1, a.strong)
    a.play.load("coalition", 5, 4, 6, 6, 6)
    coalitions.watch_climbers(a.play)
    return a


@pytest.mark.parametrize(
    ("climb", "alarming"),
    [
        ({"conquests": (1, 1, 4)}, True),
        ({"conquests": (1, 2, 5)}, False),
        ({"conquests": (1, 2)}, False),
        ({"conquests": (1, 2, 3), "taken_from": None}, False),
        ({"rises": (3, 7)}, True),
        ({"rises": (3, 15)}, False),
    ],
)
def test_a_fast_climb_brings_one_coalition_roll(climb, alarming):
    a = climbed(**climb)
    a.play.game.date = a.play.date.next_turn()
    coalitions.watch_climbers(a.play)
    assert a.affairs.coalition_against("r1") == [a.rival.id] * alarming


def test_a_coalition_shares_its_wars():
    a = climbed(rises=(3, 7))
    a.has(field_power=130)
    a.strong.field_power = 100
    a.rival, a.weak = a.weak, a.rival
    a.roll(7)
    a.war(a.realm, a.rival)
    assert set(a.affairs.enemies("r1")) == {a.rival.id, a.weak.id}


@pytest.mark.parametrize(
    ("temperament", "row"),
    [("mercantile", 3), ("mercantile", 5), ("pious", 2), ("pious", 6), ("treacherous", 4), ("honorable", 1)],
)
def test_the_same_roll_brings_the_same_move_the_next_season(temperament, row):
    a = Arena(temperament)
    first = a.roll(row)
    a.play.game.date = a.play.date.next_turn()
    assert a.roll(row) == first == a.play.rules.moves[a.play.rules.temperaments[temperament].moves[row - 1]].name


@pytest.mark.parametrize(("power", "at_war"), [(60, True), (31, True), (30, False)])
def test_war_on_the_weakest_needs_no_lead_but_is_not_begun_against_twice_the_power(power, at_war):
    a = Arena("expansionist")
    a.has(field_power=power)
    a.roll(6)
    assert a.enemies == [a.weak.id] * at_war


@pytest.mark.parametrize(
    ("temperament", "row", "move"),
    [
        ("expansionist", 3, "Border demand"),
        ("treacherous", 1, "Feign friendship"),
        ("honorable", 1, "Keep faith"),
        ("honorable", 5, "Challenge an insult"),
    ],
)
def test_holding_a_claim_rules_out_no_demand_envoy_or_challenge(temperament, row, move):
    a = Arena(temperament)
    a.has(field_power=150)
    a.grant()
    if row == 5:
        a.insult()
    assert a.roll(row) == move
    assert a.weak.name not in repr(a.play.facts("demand-made"))


@pytest.mark.parametrize(("temperament", "answer"), [("expansionist", "refuse"), ("honorable", "decline")])
def test_a_demand_or_mediation_is_not_put_again_within_four_seasons_of_its_refusal(temperament, answer):
    a = Arena(temperament)
    a.has(field_power=150)
    a.feels(-3, a.weak)
    a.sign("non-aggression", second=a.weak)
    move, refused = a.roll(3), a.play.date
    a.answer(answer)
    for seasons, again in ((3, False), (4, True)):
        a.play.game.date = refused.next_turn(seasons)
        assert (
            acting.makes_sense(Turn(a.play, a.rival, a.realm, a.play.rules.temperaments[temperament].moves[2])) == again
        )
    assert a.roll(3) == move


@pytest.mark.parametrize(("row", "stirred"), [(2, True), (4, False)])
def test_a_hidden_intrigue_leaves_the_borders_as_lively_as_no_move_at_all(row, stirred):
    a = Arena("treacherous")
    a.feels(-3)
    a.feels(-1, a.weak)
    a.play.load("move", row)
    acting.take_moves(a.play)
    assert any(fact["realm"] == "Aldmark" for fact in a.play.facts("border-quarrel")) == stirred


def test_a_friends_faith_is_overlooked():
    a = Arena("pious")
    a.realm.religion = "Another"
    a.feels(3)
    assert a.roll(5) == "Found a Great Work"
