"""Prosper asks for Prosperity +6 within 5 seasons and is worth 5: sworn, that is +8 or −3."""

import pytest

from engine.ambitions import oaths, offers, written
from engine.base.calendar import Span
from engine.base.refusal import Refusal
from engine.core import renown
from engine.court import spying
from engine.economy import loans, provinces
from engine.gm import editing
from engine.handlers import answer_as_gm
from engine.state.decisions import Scene
from engine.state.game import GameSettings
from engine.state.war import Truce
from tests.support.ambitions import fates, offer, take, turns
from tests.support.worlds import world


def offered(game):
    return [aim.name for aim in offers.on_offer(game.view(game.realm))]


def test_a_new_realm_has_three_offers_of_different_spheres_and_holds_two():
    game = world()
    assert len({aim.sphere for aim in game.realm.aims}) == 3
    first = oaths.choose(game, game.realm, game.realm.aims[0].id, sworn=False)
    assert len({aim.sphere for aim in game.realm.aims} - {first.sphere}) == 3
    oaths.choose(game, game.realm, game.realm.aims[0].id, sworn=False)
    assert offered(game) == []
    with pytest.raises(Refusal, match="as many ambitions as it can"):
        written.write(game, game.realm, "fly", "war", sworn=False)
    assert not game.game.decisions


@pytest.mark.parametrize(
    ("sworn", "prosperity", "seasons", "fate", "won"),
    [(True, 46, 1, "met", 8), (False, 46, 1, "met", 5), (True, 45, 5, "failed", -3), (False, 45, 5, "failed", 0)],
)
def test_what_an_ambition_wins_and_loses(sworn, prosperity, seasons, fate, won):
    game = world()
    take(game, "prosper", sworn=sworn)
    game.realm.prosperity = prosperity
    turns(game, seasons - 1)
    assert fates(game.realm) == []
    turns(game)
    assert fates(game.realm) == [("prosper", fate, won)]
    assert game.realm.renown + game.realm.unsung == won
    assert [story.ended is not None for story in game.game.storylines.values()] == [True] * sworn


def test_a_secret_ambition_shows_to_nobody_and_its_renown_only_at_the_years_end():
    game = world(realms=2)
    game.events.clear()
    take(game, "prosper")
    game.realm.prosperity = 46
    turns(game, 3)
    assert not [event for event in game.events if event.audience.includes("r2")]
    assert game.view(game.second).renowns["r1"].renown == 0
    turns(game)
    known = game.view(game.second).renowns["r1"]
    assert (known.renown, known.feats) == (5, ())
    assert "Prosperity" not in repr(game.facts("year-reckoned"))


def test_espionage_finds_a_secret_ambition():
    game = world(realms=2)
    take(game, "prosper")
    clues = {clue.label: clue.shown for clue in spying.learn_everything(game, game.second, game.realm)}
    assert clues["Secret ambition"] == "“Bring back the fat years”"


def test_a_plot_cannot_be_sworn():
    game = world()
    with pytest.raises(Refusal, match="cannot be sworn"):
        take(game, "wreck", sworn=True)


def test_an_oath_against_a_realm_angers_it_and_gives_a_claim():
    game = world()
    other = offer(game, "storm-the-seat").scene.other
    before = game.realm.relations[other]
    take(game, "storm-the-seat", sworn=True)
    assert game.realm.relations[other] == before - 2
    assert game.game.affairs.claim("r1", other)


def test_they_grow_harder_but_no_richer_as_they_are_met():
    game = world()
    game.realm.ambitions_met = 6  # the third tier: 60% more; or, for a kind that stops at the second, 20% less time
    prosper, one_people = offer(game, "prosper"), offer(game, "one-people")
    assert (prosper.goal, prosper.seasons, prosper.renown) == (40 + 9, 5, 5)
    assert (one_people.seasons, one_people.renown) == (6 - 1, 6)


def test_a_richer_realm_must_do_more_for_the_same_renown():
    game = world()
    asked = []
    for game.realm.last_collect in (40, 400):
        aim = offer(game, "double-the-rolls")
        asked.append((aim.goal - aim.start, aim.renown))
    assert asked == [(20, 6), (100, 6)]


def test_offers_last_a_year_and_ignoring_them_costs_nothing():
    game = world()
    before = offered(game)
    turns(game, 3)
    assert offered(game) == before
    turns(game)
    assert len(set(offered(game)) - set(before)) == 3
    assert (game.realm.renown, game.game.decisions) == (0, {})


def test_giving_up_is_no_way_to_draw_again():
    game = world()
    oaths.give_up(game, game.realm, take(game, "prosper", sworn=True).id)
    assert fates(game.realm) == [("prosper", "given up", -3)]
    turns(game)
    assert offered(game) == []
    turns(game)
    assert len(offered(game)) == 3


def test_nor_is_writing_one_and_taking_it_back_or_rolling_dice():
    game, twin = world(), world()
    before = offered(game)
    oaths.give_up(game, game.realm, written.write(game, game.realm, "fly", "war", sworn=True).id)
    assert (offered(game), game.realm.renown, game.game.decisions) == (before, 0, {})
    game.dice("roll", "r1").d(100)
    for each in (game, twin):
        oaths.choose(each, each.realm, each.realm.aims[0].id, sworn=False)
    assert offered(game) == offered(twin)


@pytest.mark.parametrize(("now", "goal"), [(45, 51), (30, 46)])
def test_neither_a_head_start_nor_a_sham_poverty_brings_the_goal_nearer(now, goal):
    game = world()
    aim = offer(game, "prosper")
    game.realm.prosperity = now
    assert oaths.choose(game, game.realm, aim.id, sworn=True).goal == goal


def test_what_is_half_done_cannot_be_sworn_and_is_replaced():
    game = world()
    aim = offer(game, "convert")
    game.game.provinces[aim.scene.province].converted = 10  # of 20
    with pytest.raises(Refusal, match="Things have changed"):
        oaths.choose(game, game.realm, aim.id, sworn=True)
    turns(game)
    assert len(offered(game)) == 3
    assert aim.name not in offered(game)


def test_a_treasury_must_be_the_realms_own_and_must_last():
    game = world()
    goal = take(game, "fill-the-treasury").goal
    loans.lend(game, game.realm, None, None)
    game.realm.coin = goal + 99  # of which 100 is borrowed
    turns(game, 2)
    for game.realm.coin in (goal + 100, 0, goal + 100):
        turns(game)
    assert fates(game.realm) == []
    turns(game)
    assert fates(game.realm) == [("fill-the-treasury", "met", 5)]


def covet(game):
    """Aldmark swears to take a province of Brightwater's."""
    game.realm.relations["r2"] = 0
    inland = (one for one in game.lands(game.second) if set(game.realm.provinces).isdisjoint(one.neighbours))
    game.second.capital = next(inland).id
    return game.game.provinces[take(game, "take-province", given=Scene(other="r2"), sworn=True).scene.province]


def test_a_friends_gift_of_land_meets_nothing():
    game = world(realms=2)
    provinces.transfer(game, covet(game), game.realm, "A gift")
    turns(game, 10)
    assert fates(game.realm) == [("take-province", "failed", -5)]


def test_renown_for_land_goes_back_with_it_and_that_player_is_not_named_again():
    game = world(realms=2)
    province = covet(game)
    provinces.transfer(game, province, game.realm, "Ceded")
    game.game.affairs.truces.append(Truce(parties=("r1", "r2"), until=game.date.next_turn(4)))
    turns(game)
    assert game.realm.renown == 12
    provinces.transfer(game, province, game.second, "A gift")
    game.game.affairs.truces.clear()
    for _ in range(16):
        offers.draw(game, game.realm)
        assert all(aim.scene.other != "r2" for aim in game.realm.aims)
    turns(game)
    assert (game.realm.renown, game.realm.feats) == (0, [])


def test_an_oath_lapses_without_loss_when_its_object_falls_or_its_module_is_switched_off():
    game = world(houses=True)
    other = game.game.polity(take(game, "bury-the-hatchet", sworn=True).scene.other)
    take(game, "house-law", sworn=True)
    for province in game.lands(other):
        provinces.transfer(game, province, None, "Gone")
    game.game.settings = GameSettings()
    turns(game)
    assert fates(game.realm) == [("bury-the-hatchet", "overtaken", 0), ("house-law", "overtaken", 0)]


def test_the_last_work_fails_with_the_ruler():
    game = world()
    game.realm.officers[game.realm.ruler].age = 70
    assert game.realm.officers[game.realm.ruler].name in take(game, "last-work").name
    del game.realm.officers[game.realm.ruler]
    game.realm.ruler = None
    turns(game)
    assert fates(game.realm) == [("last-work", "failed", 0)]


def rule(game, key):
    (asked,) = game.game.decisions
    answer_as_gm(game, asked, key)


def test_a_written_ambition_begins_when_it_is_valued_and_waits_for_the_gms_verdict():
    game = world()
    ambition = written.write(game, game.realm, " We will  Find the crown. ", "dynasty", sworn=True)
    turns(game, 2)
    assert (ambition.name, game.facts("oath-sworn")) == ("Find the crown", [])
    rule(game, "modest")
    written.claim(game, game.realm, ambition.id)
    rule(game, "wait")
    turns(game, 3)
    assert not game.game.decisions
    turns(game, 3)
    rule(game, "met")
    assert (fates(game.realm), game.realm.renown) == ([(None, "met", 6)], 6)


def test_the_gm_sets_an_ambitions_worth_its_oath_and_whether_it_is_met():
    game = world()
    name = take(game, "prosper").name
    for field, value in (("Worth", "20"), ("Sworn", "yes"), ("Met", "yes")):
        editing.set_field(game, name, field, value)
    turns(game)
    assert (game.realm.renown, len(game.facts("oath-sworn"))) == (30, 1)


def test_a_realm_from_before_ambitions_is_offered_them_at_its_next_tick():
    game = world()
    game.realm.aims, game.realm.next_draw = [], None
    game.tick(Span.MONTH)
    assert len(offered(game)) == 3


def test_the_years_end_says_who_has_passed_whom():
    game = world(realms=2)
    renown.grant(game, game.realm, 3, "won at Greyford", "war")
    turns(game, 4)
    renown.grant(game, game.second, 4, "raised a spire", "faith")
    turns(game, 8)
    _, second = game.facts("year-reckoned")  # and nothing of the third year, in which nothing moved
    assert second["places"] == [("Brightwater", 4, 4, "its piety"), ("Aldmark", 3, 0, "its arms")]
    assert (second["overtaken"], second["feat"]) == ("Aldmark", "Brightwater raised a spire")


@pytest.mark.parametrize(("sworn", "late", "remarks"), [(True, 1, 1), (True, 2, 1), (True, 3, 0), (False, 1, 0)])
def test_an_oath_that_is_met_just_too_late_is_remarked_on_once(sworn, late, remarks):
    game = world()
    take(game, "prosper", sworn=sworn)
    turns(game, 5 + late - 1)
    game.realm.prosperity = 46
    turns(game, 2)
    assert len(game.facts("oath-met-late")) == remarks
    assert [fate for _, fate, _ in fates(game.realm)] == ["failed"]
