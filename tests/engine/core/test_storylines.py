from engine.base.calendar import Span
from engine.core import storylines
from engine.core.decisions import DecisionTold
from engine.core.play import Play
from engine.state.events import EVERYONE, GM_ONLY, only
from engine.state.storyline import StoryKind
from tests.support.worlds import world

NEWS = DecisionTold(told="So it was.")


def test_what_follows_from_an_event_joins_its_storyline_after_a_save():
    play = world()
    first = play.tell(NEWS, EVERYONE, ["r1"])
    story = storylines.open(play, StoryKind.CHAIN, "The Well", ["r1"], event=first)
    for _ in range(100):
        play.tell(NEWS, EVERYONE, ["r1"], first)
    later = Play(play.game.copied(), play.rules)
    later.tell(NEWS, EVERYONE, ["r1"], first)
    later.tell(NEWS, EVERYONE, ["r1"])
    assert [play.events[0].story, *(event.story for event in later.events)] == [story.id, story.id, None]
    assert len(story.events) < 40


def test_a_secret_storyline_is_named_only_to_those_who_know_of_it():
    play = world(realms=2)
    secret = storylines.open(play, StoryKind.AMBITION, "A Crown", ["r1"], known=only("r1"))
    sequel = storylines.open(play, StoryKind.WORK, "A Tower", ["r1"], follows=secret.id, topic="tower")
    for audience in (only("r1"), GM_ONLY, only("r2"), EVERYONE):
        play.tell(NEWS, audience, ["r1"], story=secret.id)
    assert [event.story for event in play.events] == [secret.id, secret.id, None, None]
    seen = play.view(play.second).storylines
    assert secret.id not in seen and (seen[sequel.id].follows, seen[sequel.id].topic) == (None, "")
    storylines.reveal(play, secret.id, only("r2"))
    assert secret.id in play.view(play.second).storylines and secret.id not in play.onlooker().storylines


def test_a_plot_does_not_join_the_feud_that_would_name_its_author():
    play = world(realms=2)
    feud = storylines.open(play, StoryKind.FEUD, "The Feud", ["r1", "r2"])
    plot = play.tell(NEWS, only("r2"), story=feud.id)
    play.tell(NEWS, EVERYONE, ["r1"], plot)
    play.tell(NEWS, EVERYONE, ["r2", "r1"], plot)
    assert [event.story for event in play.events] == [feud.id, None, feud.id]


def test_a_story_that_comes_again_knows_of_the_last_until_it_is_forgotten():
    play = world()
    first = storylines.open(play, StoryKind.CHAIN, "The Well", ["r1"], topic="well")
    storylines.close(play, first.id, "It ran dry.")
    second = storylines.open(play, StoryKind.CHAIN, "The Well", ["r1"], topic="well")
    assert (second.follows, second.nth) == (first.id, 2) and storylines.find(play, StoryKind.CHAIN, "well") is second
    play.game.date = play.date.next_turn(4 * 5 - 1)
    play.tick(Span.YEAR)
    assert first.id not in play.game.storylines
