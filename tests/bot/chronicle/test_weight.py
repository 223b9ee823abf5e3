"""What a post must make room for, and what it must not leave to be guessed."""

import pytest

from bot.chronicle import annal, flow, grammar, post
from bot.chronicle.teller import Sentence
from bot.text.markup import plain
from engine.base.calendar import Date
from engine.core import narration, storylines
from engine.court import secrets
from engine.people import quarrels
from engine.sifting import sift
from engine.state.storyline import StoryKind
from engine.story import service
from engine.war import allies, occupation
from tests.bot.chronicle.test_post import Scribe
from tests.support import wars
from tests.support.stories import raid, wait
from tests.support.wars import border, declare, fight


@pytest.fixture
def game():
    game = wars.plain(realms=3)
    wait(game)
    return game


@pytest.fixture
def scribe(game, monkeypatch):
    monkeypatch.setattr(post, "_WORDS_FOR_THREE", 0)
    return Scribe(game)


def titles(passage):
    return [block.partition(".")[0] for block in plain(passage.text).split("\n\n")]


def test_every_new_war_and_a_heros_desertion_have_a_title_however_full_the_season(game, scribe):
    for realm, rival in zip(game.realms(), game.rivals(), strict=False):
        declare(game, rival, realm)
    hero = service.free_to_leave(game.realm)[0]
    hero.byname = "the Lion"
    service.walk_out(game, game.realm, hero)
    passage = scribe()
    assert sum("War for" in title for title in titles(passage)) == 3
    assert f"The Desertion of {hero.name} the Lion" in titles(passage)


def test_those_who_join_one_side_share_a_sentence(game, scribe):
    rival, home, _ = border(game)
    war = declare(game, rival, game.realm, home)
    friends = [one for one in game.rivals() if one.id not in war.parties][:3]
    for friend in friends:
        allies.join(game, war, friend, "r1")
    one, two, three = (friend.name for friend in friends)
    assert f"{one}, {two} and {three} all joined Aldmark against {rival.name}." in scribe().text


def test_a_first_raid_is_told_with_its_reason(game, scribe):
    rival, home, _ = border(game)
    raid(game, rival, home)
    assert f"{home.name} lay just over the border" in scribe().text


def test_a_fallen_realm_is_spoken_of_as_fallen(game, scribe):
    rival, *_ = border(game)
    secrets.keep_secret(game, rival, game.realm, "the sabotage", "")
    for land in game.lands(rival):
        occupation.cede(game, land, game.second, "Conquest", "")
    scribe()
    wait(game)
    secrets.uncover(game, game.realm)
    assert f"By then there was no more {rival.name}." in scribe().text


def test_a_war_that_nobody_saw_declared_is_not_told_as_new(game, scribe):
    rival, home, _ = border(game)
    declare(game, rival, game.realm, home)
    game.unsifted.clear()
    game.events.clear()
    sift(game)
    raid(game, rival, home)
    told = plain(scribe().text)
    assert f"{rival.name} was already at war with Aldmark." in told and "Now " not in told


def test_the_years_line_for_a_war_says_what_happened_in_it_that_year(game, scribe):
    rival, home, _ = border(game)
    declare(game, rival, game.realm, home)
    scribe()
    fight(game, rival, game.realm)
    scribe()
    year = annal.write(scribe.passages, game.onlooker(), [])
    assert f"This year {rival.name} won one battle and was left holding {home.name}." in year.text


def test_a_realm_is_out_to_do_nothing_twice_and_nothing_that_it_has_done(game):
    rival, _, prize = border(game)
    declare(game, game.realm, rival, prize)
    sift(game)

    def aims():
        return plain(annal.write([], game.onlooker(), []).text).splitlines()[0].partition(", out ")[2]

    assert aims() == f"to take {prize.name}"
    oaths = [storylines.open(game, StoryKind.AMBITION, "An Oath", ["r1"], aim=f"win {prize.name}") for _ in range(2)]
    assert aims() == f"to win {prize.name}"
    for oath in oaths:
        storylines.close(game, oath.id)
    occupation.cede(game, prize, game.realm, "Conquest", "")
    assert aims() == ""


def test_a_ruler_is_first_named_with_their_realm(game):
    rival, *_ = border(game)
    run = [Sentence(f"{rival.ruler} fled."), Sentence(f"Nobody missed {rival.ruler}.")]
    told = [one.text for one in flow.smoothed(run, game.onlooker(), [rival.id])]
    assert told == [f"{rival.ruler} of {rival.name} fled.", f"Nobody missed {rival.ruler}."]


def test_a_year_does_not_become_two_in_six_months():
    start = Date(1541, 3, 1).next_turn()
    spans = [grammar.span(start, start.next_turn(seasons)) for seasons in (5, 7, 9, 11)]
    assert spans == ["a year", "a year and a half", "two years", "two and a half years"]


def test_campaigns_open_with_different_words(game):
    firsts = set()
    for seed in range(12):
        game.game.seed, game.game.heard = seed, {}
        firsts.add(narration.news(game, ("one", "two", "three")))
    assert len(firsts) == 3


def test_two_aides_who_have_had_their_quarrel_are_done_with_it(game):
    one, other, third = service.free_to_leave(game.realm)[:3]
    quarrels.begin(game, game.realm, one, other, "over nothing")
    quarrels.end(game, game.realm)
    assert quarrels.have_quarrelled(game, other, one) and not quarrels.have_quarrelled(game, one, third)


def test_every_design_has_several_motives_and_every_drawn_crisis_a_line_for_each_season(game):
    assert all(len(set(row.told.because)) >= 3 for row in game.rules.designs.values())
    for row in (row for row in game.rules.crises.values() if row.drawn):
        assert not isinstance(row.struck.told, str) and len(row.struck.told) >= len(row.rounds)
