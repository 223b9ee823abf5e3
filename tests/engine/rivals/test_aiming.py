"""A rival behaves like the friend or the enemy that it is."""

import pytest

from engine.core import memory
from engine.court import secrets
from engine.rivals import borders, grievances
from engine.state.memory import Did
from engine.story import threads, voices
from engine.war import allies, peace
from tests.support.arena import Arena


@pytest.mark.parametrize(("temperament", "row"), [("mercantile", 3), ("mercantile", 5), ("pious", 3)])
def test_an_ally_does_no_harm(temperament, row):
    stranger, ally = Arena(temperament), Arena(temperament)
    stranger.border.religion = ally.border.religion = "Another"
    ally.sign("alliance")
    harm = ally.play.rules.moves[ally.play.rules.temperaments[temperament].moves[row - 1]].name
    assert stranger.roll(row) == harm != ally.roll(row)


def test_a_treacherous_ally_still_plots():
    a = Arena("treacherous")
    a.sign("alliance")
    assert a.roll(4) == "Sow dissent"


def test_a_plotter_that_is_found_out_lies_low_for_two_years():
    a = Arena("mercantile")
    assert a.roll(5) == "Fund a faction"
    secrets.uncover(a.play, a.realm)
    a.play.game.date = a.play.date.next_turn(7)
    assert a.roll(5) != "Fund a faction"
    a.play.game.decisions.clear()
    a.play.game.date = a.play.date.next_turn()
    assert a.roll(5) == "Fund a faction"


def test_staying_away_from_talks_brings_no_challenge():
    a = Arena("honorable")
    a.feels(-2, a.weak)
    assert a.roll(3) == "Offer to mediate"
    a.answer("decline")
    assert a.roll(5) != "Challenge an insult"


def test_a_friend_sends_no_challenge_and_an_enemy_offers_no_talks():
    friend, enemy = Arena("honorable"), Arena("honorable")
    friend.feels(3)
    friend.insult()
    assert friend.roll(5) != "Challenge an insult"
    enemy.feels(-2, enemy.weak)
    enemy.feels(-2)
    assert enemy.roll(3) != "Offer to mediate"


@pytest.mark.parametrize(("defender", "attacker", "joins"), [(0, 0, True), (-2, 0, False), (0, 3, False)])
def test_it_defends_no_enemy_and_fights_no_friend(defender, attacker, joins):
    a = Arena("honorable")
    a.war(a.strong, a.realm)
    a.feels(defender)
    a.feels(attacker, other=a.strong)
    assert (a.roll(7) == "Defend the weak") == joins


def test_whoever_makes_its_own_peace_stays_out_of_that_war():
    a = Arena("honorable")
    a.war(a.strong, a.realm)
    [war] = a.affairs.wars.values()
    allies.join(a.play, war, a.rival, a.realm.id)
    peace.make_peace(a.play, war, a.rival, a.strong)
    a.affairs.truces.clear()
    assert not allies.can_join(a.play, war, a.rival, a.realm.id)


def test_enemies_do_each_other_no_border_kindness():
    a = Arena("cautious")
    for rival in a.play.rivals():
        a.war(rival, a.realm)
        a.feels(2, rival)
    borders.stir(a.play, a.realm)
    assert not a.play.facts("border-kindness") and not a.play.facts("border-quarrel")


def test_an_intrigue_shows_itself_in_time_to_be_worked_on_but_not_its_author():
    a = Arena("treacherous")
    assert a.roll(2) == "Start an intrigue"
    for _ in range(3):
        assert not a.play.view(a.realm).threads
        a.play.game.date = a.play.date.next_month()
        threads.advance_threads(a.play)
    [thread] = a.play.view(a.realm).threads.values()
    assert (thread.stage, thread.scene.other) == (4, None)
    heard = [event for event in a.play.events if event.audience.includes(a.realm.id)]
    assert heard and a.rival.name not in repr(heard)


def test_a_war_that_is_over_and_old_wrongs_raise_no_grievance():
    a = Arena("expansionist")
    memory.remember(a.play, a.rival, a.realm, Did.RAID, "the raid on Greyford")
    a.play.game.date = a.play.date.next_turn(12)
    for did in (Did.WAR, Did.SIDING, Did.CLAIM):
        memory.remember(a.play, a.rival, a.realm, did, "the quarrel")
    grievances.raise_grievances(a.play)
    assert not a.play.game.decisions
    memory.remember(a.play, a.rival, a.realm, Did.CLAIM, "the quarrel")
    grievances.raise_grievances(a.play)
    assert "more than once: the quarrel (again in 1544)." in a.decision.text


def test_a_friendly_letter_brings_up_no_grudge_and_this_year_is_not_dated():
    a = Arena("pious")
    memory.remember(a.play, a.realm, a.rival, Did.RAID, "the raid on Greyford")
    assert "Greyford" not in voices.letter(a.play, a.rival, a.realm, "Give alms.", friendly=True)
    angry = voices.letter(a.play, a.rival, a.realm, "Pay.", friendly=False)
    assert "the raid on Greyford" in angry and "1541" not in angry
