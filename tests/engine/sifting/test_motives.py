import pytest

from engine.core import memory
from engine.court import secrets
from engine.economy import provinces
from engine.rivals import amity
from engine.rivals.designs.approach import DesignGranted
from engine.rivals.move import RivalTurn
from engine.rivals.moves import pressure
from engine.sifting import sift
from engine.state.events import EVERYONE
from engine.state.memory import Did
from engine.war import peace
from engine.world.land import hand_over
from tests.support.stories import feud, raid, stories, wait
from tests.support.wars import border, declare, fight, other_than, plain


@pytest.fixture
def game():
    game = plain()
    wait(game)
    return game


def cause(game):
    return stories(game, "war")[-1].cause


def test_a_war_on_a_much_smaller_neighbour_is_put_down_to_that(game):
    rival, home, _ = border(game)
    while len(rival.provinces) < 6:
        hand_over(game, next(land for land in game.game.provinces.values() if not land.owner), rival)
    declare(game, rival, game.realm, home)
    assert cause(game) == "because Aldmark looked easy prey, with three provinces against six"


def test_a_war_on_one_who_is_at_war_is_put_down_to_that(game):
    rival, home, _ = border(game)
    third = other_than(game, rival)
    declare(game, third, game.realm)
    declare(game, rival, game.realm, home)
    assert cause(game) == f"because Aldmark had its hands full with {third.name}"


def test_a_claim_that_has_run_out_is_still_a_motive(game):
    rival, home, _ = border(game)
    memory.remember(game, rival, game.realm, Did.CLAIM, f"the claim to {home.name}", province=home.id)
    wait(game, 10)
    declare(game, rival, game.realm, home)
    assert cause(game) == f"because {rival.name} had never given up the claim to {home.name}, made in 1541"


def test_a_motive_is_the_same_whatever_is_secret():
    causes = set()
    for temperament, power in (("pious", 10), ("expansionist", 900)):
        game = plain()
        rival, home, _ = border(game)
        rival.temperament, rival.field_power = temperament, power
        if power > 10:
            memory.remember(game, game.realm, rival, Did.BROKEN_PACT, "the secret pact", private=True)
            secrets.keep_secret(game, game.realm, rival, "the sabotage", "")
        declare(game, rival, game.realm, home)
        causes.add(cause(game))
    assert len(causes) == 1


def test_only_the_first_of_a_run_of_wrongs_is_explained_and_its_feud_keeps_that_reason(game):
    rival, home, _ = border(game)
    raid(game, rival, home)
    wait(game)
    declare(game, other_than(game, rival), game.realm)
    raid(game, rival, home)
    [quarrel] = stories(game, "feud")
    first, second = (one.why for one in game.game.memories if one.did is Did.RAID)
    assert "just over the border" in first and not second and quarrel.cause.endswith(first)


def test_a_plot_is_not_put_down_to_a_wrong_that_came_after_it(game):
    rival, *_ = border(game)
    secrets.keep_secret(game, rival, game.realm, "the sabotage", "")
    wait(game)
    memory.remember(game, game.realm, rival, Did.RAID, "the raid")
    secrets.uncover(game, game.realm)
    sift(game)
    assert game.game.memories[-1].why.startswith("because ") and "raid" not in game.game.memories[-1].why


def test_a_secession_is_put_down_to_a_faith_of_its_own(game):
    land = next(one for one in game.lands(game.realm) if one.id != game.realm.capital)
    land.religion = "Moonish"
    provinces.secede(game, land)
    sift(game)
    assert game.game.memories[-1].why.startswith(f"because {land.name} was Moonish, and had tired of ")


def test_land_that_a_peace_gives_back_is_said_to_be(game):
    rival, home, _ = border(game)
    war = declare(game, rival, game.realm, home)
    fight(game, rival, game.realm)
    sift(game)
    peace.end_war(game, war)
    [story] = stories(game, "war")
    assert story.outcome == f"{rival.name} came away with nothing; the peace gave {home.name} back to Aldmark."
    assert not game.facts("underdog-won") and not game.facts("avenged")


def test_a_request_granted_ends_a_feud(game):
    rival, home, _ = border(game)
    quarrel = feud(game, rival, home)
    game.tell(DesignGranted(rival=rival.name, realm="Aldmark", told="Paid.", headline=""), EVERYONE, [rival.id, "r1"])
    sift(game)
    assert quarrel.outcome == f"Aldmark gave {rival.name} what it asked."


@pytest.mark.parametrize("provoked", [False, True])
def test_a_rival_that_has_made_it_up_raids_no_more_for_a_year_unless_it_is_wronged(game, provoked):
    rival, *_ = border(game)
    move = next(key for key, row in game.rules.moves.items() if row.does == "raid")
    rival.field_power = 100
    amity.make_up(game, game.realm, rival)
    could = []
    for _ in range(5):
        wait(game)
        could.append(bool(pressure.soft_borders(RivalTurn(game, rival, game.realm, move))))
        if provoked:
            memory.remember(game, game.realm, rival, Did.RAID, "the raid")
    assert could == [False, provoked, provoked, provoked, True]


def test_wrongs_that_were_made_up_count_toward_no_feud(game):
    rival, home, _ = border(game)
    raid(game, rival, home)
    amity.make_up(game, game.realm, rival)
    wait(game)
    raid(game, rival, home)
    assert stories(game, "feud") == []


def test_a_war_is_not_put_down_to_a_raid_that_answered_it(game):
    rival, home, prize = border(game)
    declare(game, game.realm, rival, prize)
    raid(game, rival, home)
    assert "raid" not in cause(game)


def test_what_two_enemies_give_back_to_one_realm_is_told_together(game):
    rival, home, _ = border(game)
    war = declare(game, rival, game.realm, home)
    fight(game, rival, game.realm)
    sift(game)
    [story] = stories(game, "war")
    ally = next(one for one in game.rivals() if one is not rival)
    second = next(one for one in game.lands() if one is not home)
    held = next(beat for beat in story.beats if beat.did == "holds")
    story.beats.append(held.altered(by=ally.id, place=second.name))
    peace.end_war(game, war)
    [story] = stories(game, "war")
    assert story.outcome.endswith(f"nothing; the peace gave {home.name} and {second.name} back to Aldmark.")
