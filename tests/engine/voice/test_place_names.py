import pytest

from engine.base import names
from engine.base.own_words import bare
from engine.base.refusal import Refusal
from engine.core import storylines
from engine.state.ambitions import Aim
from engine.state.storyline import Beat, StoryKind
from engine.voice import place_names
from tests.support.worlds import world


def rename(game, name, province=None):
    place_names.rename_province(game, game.realm, (province or game.lands()[0]).id, name)


def test_stories_and_ambitions_follow_a_new_name_and_nothing_else_does():
    game = world(realms=2)
    own, other = game.lands()[:2]
    own.name, other.name = "Grey", "Grey Harbour"
    story = storylines.open(game, StoryKind.WAR, "The War for Grey", ["r2"], aim="take Grey, Grey Harbour and Greyford")
    story.beats = [Beat(did="took", by="r2", to="r1", place="Grey")]
    game.second.aims = [Aim(id="a", name="Take Grey", sphere="war", done="took Grey", seasons=4, renown=1)]
    for name in ("The", "Annhold"):  # A common word, on the way, changes no other.
        rename(game, name)
    assert bare(story.name) == "The War for Annhold" and bare(game.second.aims[0].done) == "took Annhold"
    assert bare(story.aim) == "take Annhold, Grey Harbour and Greyford" and story.beats[0].place == own.name
    assert names.match("annhold", {key: land.name for key, land in game.onlooker().lands.items()}, "") == own.id


def test_names_stay_distinct():
    game = world(realms=2)
    first, second, _ = game.lands()
    was = first.name
    rename(game, "Ánnhold")
    for taken in ("annhold", "aldmark", game.lands(game.second)[0].name.upper(), was):
        with pytest.raises(Refusal, match="already in use"):
            rename(game, taken, second)
    for name, why in (("🏰", "needs a letter"), ("x" * 61, "at most 60"), ("Ánnhold", "already called")):
        with pytest.raises(Refusal, match=why):
            rename(game, name)
    with pytest.raises(Refusal, match="not part of Aldmark"):
        rename(game, "Mine", game.lands(game.second)[0])
    rename(game, was)
    assert (first.name, first.first_name) == (was, "")


def test_a_realm_renames_so_many_a_season():
    game = world()
    for name in "ABCDEF":
        rename(game, name)
    with pytest.raises(Refusal, match="at most 6"):
        rename(game, "G")
    game.tick()
    rename(game, "G")
