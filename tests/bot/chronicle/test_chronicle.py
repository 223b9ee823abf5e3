import re
from collections import Counter
from statistics import mean

import pytest

from bot import chronicle
from bot.chronicle.telling import render, tellings
from engine.base.calendar import Span
from engine.core.view import View
from engine.economy.settling import Settled
from engine.realms.identity import RealmRenamed
from engine.state.events import EVERYONE, only
from engine.story.events import RealmEvent
from tests.support.random_player import take_turn
from tests.support.worlds import world


def told(game, earlier=()):
    passages = chronicle.write(game.events, View(game.game, game.rules, None), earlier)
    game.events = []
    return passages


def named(passage):
    titles = re.findall("^\x01(.*?)\\.?\x01", passage.text, re.MULTILINE)
    return [title for title in titles if title not in ("New banners", "At home", "Elsewhere", "Watch for:")]


def test_a_month_without_news_has_no_passage():
    game = world()
    game.tick(Span.MONTH)
    assert told(game) == []


def test_a_secret_is_not_told():
    game = world(realms=2)
    game.tell(RealmEvent(realm="Brightwater", roll=1, title="Flood", told="The river rose."), EVERYONE, ["r2"])
    game.tell(RealmEvent(realm="Aldmark", roll=1, title="Plot", told="A secret."), only("r1"))
    (passage,) = told(game)
    assert "river rose." in passage.text
    assert "secret" not in passage.model_dump_json()


def test_what_is_done_after_a_turn_belongs_to_the_next_season():
    game = world()
    game.tick()
    told(game)
    game.tell(RealmRenamed(was="Olden", realm="Aldmark"), EVERYONE, ["r1"])
    assert [passage.title for passage in told(game)] == ["Summer 1541"]


def test_a_year_ends_with_its_annal():
    game = world()
    game.tick(Span.YEAR)
    passages = told(game)
    assert [passage.title for passage in passages][-2:] == ["Winter 1541–42", "The year 1541"]
    assert "Aldmark: " in passages[-1].text
    assert 1 <= passages[-1].text.count("•") <= 6


@pytest.fixture(scope="module")
def ten_years():
    seed = 1
    game, passages = world(seed, realms=3), []
    for _ in range(40):
        take_turn(game, seed, tries=6)
        game.tick()
        for event in game.events:  # Every template must work with the facts of real play.
            words = tellings()[event.kind]
            for template in (words.report, words.headline, *words.chronicle, *words.then, *words.again):
                render(template, event)
        passages += told(game, passages[-chronicle.SEASONS_REMEMBERED :])
    return [passage for passage in passages if not passage.heading]


def test_a_post_has_a_headline_and_a_few_stories_in_about_two_hundred_words(ten_years):
    assert all(passage.headline for passage in ten_years)
    assert all(len(named(passage)) <= 4 for passage in ten_years)
    assert mean(len(named(passage)) >= 2 for passage in ten_years) >= 0.9
    assert 140 <= mean(len(passage.text.replace("•", "").split()) for passage in ten_years) <= 210


def test_no_sentence_makes_up_over_three_percent_of_ten_years(ten_years):
    text = " ".join(re.sub("\x01.*?\x01", "", passage.text) for passage in ten_years)
    # With its names taken out, what is left of a sentence is its phrasing.
    phrasings = Counter(re.sub(r"\b[A-Z][\w']*", "X", one) for one in re.split(r"(?<=\.)\s+", text.strip()))
    assert max(phrasings.values()) <= 0.03 * phrasings.total()


def test_a_phrasing_comes_again_only_when_its_fellows_have_had_their_turn():
    game, passages = world(), []
    for _ in tellings()["settled"].chronicle:
        game.tell(Settled(realm="Aldmark", province="Farfield"), EVERYONE, ["r1"])
        passages += told(game, passages)
    assert len({passage.text for passage in passages}) == len(passages)


def test_only_the_extremes_of_the_event_roll_are_remembered_in_the_annal():
    game = world()
    for roll in (3, 4, 18, 19):
        game.tell(RealmEvent(realm="Aldmark", roll=roll, title=f"Roll {roll}", told="So it was."), EVERYONE, ["r1"])
    assert [one.line for one in told(game)[0].headlines] == ["Roll 3, in Aldmark.", "Roll 19, in Aldmark."]
