import tomllib
from pathlib import Path

import pytest

from engine import handlers
from engine.core import storylines
from engine.economy import provinces
from engine.gm import homebrew, story
from engine.state.storyline import StoryKind
from engine.story import events
from engine.war import wars
from tests.support.situations import with_only
from tests.support.story import at_the_domain_step, next_turn
from tests.support.worlds import world


def answered(name, answer):
    game = at_the_domain_step()
    story.spring_event(game, game.realm, name)
    [asked] = game.game.decisions.values()
    handlers.answer(game, game.realm, asked.id, answer)
    chain = game.game.storylines[game.realm.omens[0].story]
    return game, asked.scene, chain


def wait(game, seasons):
    for _ in range(seasons):
        next_turn(game)
        events.fulfil_omens(game)
    return [fact["row"] for fact in game.facts("sequel")]


def test_an_answer_returns_years_later_with_the_same_person_place_and_deed():
    game, scene, chain = answered("The green outlaw", "pardon")
    assert (chain.name, chain.people) == (f"The Pardon of {scene.person}", [scene.person])
    assert wait(game, 7) == [] and not chain.ended
    assert wait(game, 5) == ["outlaws-quiet-woods"] and chain.ended
    told = game.facts("sequel")[0]["told"]
    assert f"{game.game.provinces[scene.province].name} since {scene.person} was pardoned in the spring of 1541" in told
    assert game.officer("ranger").name == scene.person


def test_what_returns_depends_on_how_the_realm_then_stands():
    game, _, _ = answered("The green outlaw", "pardon")
    wars.declare(game, game.rivals()[0], game.realm)
    assert wait(game, 12) == ["outlaws-commission"] and game.realm.companies == 6


def test_a_chain_is_lost_with_its_province():
    game, scene, chain = answered("The green outlaw", "pardon")
    provinces.transfer(game, game.game.provinces[scene.province], None, "Lost")
    assert wait(game, 12) == [] and chain.ended


def test_a_deed_that_was_not_told_is_no_story_for_the_table_until_it_returns():
    game, _, chain = answered("The spy who wants to stay", "turn")
    assert chain.id in game.view(game.realm).storylines and chain.id not in game.onlooker().storylines
    wait(game, 12)
    assert chain.id in game.onlooker().storylines


@pytest.mark.parametrize(("loyalty", "stays"), [(-1, False), (0, True)])
def test_a_marshal_who_is_still_bitter_leaves(loyalty, stays):
    game = at_the_domain_step()
    marshal = game.officer("marshal")
    marshal.loyalty = -1
    story.spring_event(game, game.realm, "The marshal's grievance")
    handlers.answer(game, game.realm, next(iter(game.game.decisions)), "wait")
    marshal.loyalty = loyalty
    wait(game, 10)
    assert (marshal.id in game.realm.officers) == stays


@pytest.mark.parametrize(
    ("key", "answer", "named"), [("green-outlaw", "pardon", "The Pardon of"), ("spy-who-wants-to-stay", "turn", None)]
)
def test_the_tables_story_of_an_event_takes_the_chains_name_only_if_it_hears_of_the_deed(key, answer, named):
    game = with_only(world(), "events", key)
    game.tick()
    [asked] = [each for each in game.game.decisions.values() if each.row == f"events.{key}"]
    handlers.answer(game, game.realm, asked.id, answer)
    [known] = [each for each in game.onlooker().storylines.values() if each.kind is StoryKind.CHAIN]
    assert known.name.startswith(named or asked.title) and bool(known.cause) == bool(named)


def test_a_storyline_that_no_answer_began_is_left_open():
    game = at_the_domain_step()
    revolt = storylines.open(game, StoryKind.CHAIN, "The Peasants' Revolt", ["r1"])
    wait(game, 1)
    assert not revolt.ended


def test_the_manuals_example_is_accepted_and_plays():
    page = (Path(__file__).parents[3] / "docs/writing-events.md").read_text("utf-8")
    written = tomllib.loads(page.split("```toml")[1].split("```")[0])
    game = world(overrides=homebrew.revise({}, written))
    game.step, game.realm.coin = at_the_domain_step().step, 10
    wars.declare(game, game.rivals()[0], game.realm)
    story.spring_event(game, game.realm, "The unpaid garrison")
    [asked] = [each for each in game.game.decisions.values() if each.row == "events.unpaid-garrison"]
    handlers.answer(game, game.realm, asked.id, "promise")
    assert wait(game, 12) == ["still-owed"] and game.realm.companies == 3
