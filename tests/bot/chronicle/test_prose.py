from dataclasses import replace

import pytest

from bot.chronicle import flow, strays
from bot.chronicle.framing import Framing, frames
from bot.chronicle.phrasebook import Phrasebook
from bot.chronicle.teller import Sentence
from bot.text.markup import plain
from engine.ambitions.oaths import OathSworn
from engine.core import storylines
from engine.core.decisions import DecisionTold
from engine.rivals.designs.approach import DesignDeclared, DesignGranted, DesignRefused
from engine.rivals.designs.steps import SignSeen
from engine.state.events import EVERYONE
from engine.state.storyline import StoryKind
from engine.war import enacting
from engine.war.terms import Offer
from tests.bot.chronicle.test_post import Scribe
from tests.support import wars
from tests.support.stories import raid, wait


@pytest.fixture
def game():
    game = wars.plain(realms=3)
    wait(game)
    return game


def text(sentences):
    return " ".join(one.text for one in sentences)


def test_a_cause_is_given_once_when_the_aim_is_known(game):
    post, (rival, *_) = Scribe(game), wars.border(game)
    about, cast = [rival.id, "r1"], {"rival": rival.name, "realm": "Aldmark"}
    asked = cast | {"ruler": rival.ruler, "request": "a bride", "friendly": True}
    story = storylines.open(
        game, StoryKind.DESIGN, "The Match", about, people=[rival.ruler], cause="because a cousin was unwed"
    )
    posts = []
    for aim, fact in (
        ("", SignSeen(told="A portrait came to Aldmark.")),
        ("marry well", DesignDeclared(**asked, aim="marry well")),
        ("marry well", DesignRefused(**asked)),
        ("marry well", DesignGranted(**cast, told="Aldmark gave in.", headline="Bells")),
    ):
        story.aim = aim
        game.tell(fact, EVERYONE, about, story=story.id)
        posts.append(post().text)
        wait(game)
    assert [one.count("cousin was unwed") for one in posts] == [0, 1, 0, 0]


def test_a_neighbours_alms_are_no_part_of_a_design(game):
    rival, *_ = wars.border(game)
    story = storylines.open(game, StoryKind.DESIGN, "The Coveting of Lys", [rival.id, "r1"])
    game.tell(SignSeen(told="Surveyors came."), EVERYONE, story.parties, story=story.id)
    game.tell(DecisionTold(told="Meal came from Corrow."), EVERYONE, ["r3", "r1"], story=story.id)
    assert [event.story for event in strays.rehomed(game.events[-2:], game.onlooker())] == [story.id, None]


def test_two_who_swear_the_same_share_a_story(game):
    for realm in game.realms()[:2]:
        story = storylines.open(game, StoryKind.AMBITION, f"The Oath of {realm.name}", [realm.id], aim="fly")
        sworn = OathSworn(realm=realm.name, ruler="Oda", capital="Lys", aim="fly", by="Spring 1543")
        game.tell(sworn, EVERYONE, [realm.id], story=story.id)
    told = plain(Scribe(game)().text)
    assert told.count("fly") == 1 and "Brightwater, not to be outdone, swore the same" in told


def test_a_feud_that_the_table_missed_is_introduced_with_who_began_it_and_how(game):
    feud = storylines.open(
        game, StoryKind.FEUD, "The Raids", ["r1", "r2"], cause="when it raided Lys, because Lys was rich"
    )
    book, frame = Phrasebook((), 0), Framing(feud, game.onlooker(), game.date)
    assert frame.grounds_untold
    for _ in frames()["feud"].begins:
        missed = frame.say("begins", book).text
        assert all(
            words in missed for words in ("Aldmark", "Brightwater", "when it raided Lys", "Lys was rich", "he Raids")
        )
        assert not replace(frame, before=missed).grounds_untold


def test_the_end_of_a_war_is_not_told_again_when_its_raiders_make_later_news(game):
    war = storylines.open(game, StoryKind.WAR, "The War for Lys", ["r1", "r2"])
    storylines.close(game, war.id, "Aldmark came away with nothing.")
    later = Framing(war, game.onlooker(), game.date.next_turn(2), told="A loaf was sold for a wedding ring.")
    assert later.end_untold
    assert not replace(later, before="They made peace. Aldmark came away with nothing.").end_untold


def test_a_turn_from_peace_to_hostility_is_remarked_on(game):
    rival, home, _ = wars.border(game)
    enacting.enact(game, Offer("defensive", "r1", rival.id), None)
    raid(game, rival, home)
    keys = [key.rpartition(".")[0] for key in Scribe(game)().phrasings]
    assert keys == ["pact-signed", "turning.cold", "raiders-crossed", "reason"]


@pytest.mark.parametrize(
    ("news", "led"),
    [
        ("The gates held.", "A year into the war, the gates held."),
        ("Alfred fled.", "A year into the war, Alfred fled."),
        ("With one blow, Alfred won.", "With one blow, Alfred won."),
        ("Wystan fled.", "Wystan fled."),
    ],
)
def test_a_recap_leads_into_the_news_only_where_it_fits(news, led):
    assert flow.lead_into(Sentence("a year into the war,"), Sentence(news), ["Alfred"]).text == led


def test_a_name_gives_way_to_a_pronoun_but_not_in_a_players_own_words(game):
    run = [Sentence("Aldmark won."), Sentence("Aldmark feasted."), Sentence("Aldmark lives!", verbatim=True)]
    assert text(flow.smoothed(run, game.onlooker())) == "Aldmark won. It feasted. Aldmark lives!"
    both = [Sentence("Aldmark won."), Sentence("Aldmark and Corrow feasted.")]
    assert text(flow.smoothed(both, game.onlooker())) == text(both)


def test_one_realms_plain_doings_share_a_sentence(game):
    run = [Sentence(one) for one in ("Aldmark built.", "Corrow slept.", "Aldmark settled.", "Aldmark rose.")]
    assert list(map(text, flow.run_together(run, game.onlooker()))) == [
        "Aldmark built, settled and rose.",
        "Corrow slept.",
    ]
