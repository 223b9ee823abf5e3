import re
from collections import Counter

import pytest

from bot import chronicle
from bot.chronicle.telling import render, tellings
from bot.text.markup import plain
from engine.base.calendar import Span
from engine.core import outcomes
from engine.core.view import View
from engine.realms.identity import RealmRenamed
from engine.rivals.moves.plots import PretenderBacked, RebelsArmed
from engine.rivals.moves.pressure import RaidersCrossed
from engine.state.decisions import Scene
from engine.state.events import EVERYONE, only
from engine.story.events import RealmEvent
from tests.support.random_player import take_turn
from tests.support.worlds import world


def told(game, earlier=()):
    passages = chronicle.write(game.events, View(game.game, game.rules, None), earlier)
    game.events = []
    return passages


def test_a_month_without_news_has_no_passage():
    game = world()
    game.tick(Span.MONTH)
    assert told(game) == []


def test_the_weightiest_news_comes_first_and_a_secret_not_at_all():
    game = world(realms=2)
    game.tell(RealmRenamed(was="Olden", realm="Aldmark"), EVERYONE, ["r1"])
    game.tell(RealmEvent(realm="Brightwater", roll=1, title="Flood", told="The river rose."), EVERYONE, ["r2"])
    game.tell(RealmEvent(realm="Aldmark", roll=1, title="Plot", told="A secret."), only("r1"))
    (passage,) = told(game)
    first, second = passage.text.split("\n\n")
    assert first == "The river rose."
    assert "Olden" in second
    assert "secret" not in second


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


def test_over_ten_years_no_phrasing_comes_twice_in_four_seasons_or_makes_up_over_three_percent():
    seed = 1
    game, passages, seasons = world(seed, realms=2), [], []
    for _ in range(40):
        take_turn(game, seed, tries=6)
        game.tick()
        for event in game.events:  # Every template must work with the facts of real play.
            for template in (tellings()[event.kind].report, *tellings()[event.kind].chronicle):
                render(template, event)
        passages += (new := told(game, passages[-chronicle.SEASONS_REMEMBERED :]))
        sentences = re.split(r"(?<=\.)\s+", " ".join(plain(p.text) for p in new if not p.heading))
        # With its names taken out, what is left of a sentence is its phrasing.
        seasons.append([re.sub(r"(?<!^)\b[A-Z][\w']*( [A-Z][\w']*)*", "X", sentence) for sentence in sentences])
    for start in range(len(seasons)):
        year = Counter(phrasing for season in seasons[start : start + 4] for phrasing in season)
        keys = Counter(
            key for p in passages if 0 <= p.date.seasons - passages[0].date.seasons - start < 4 for key in p.phrasings
        )
        assert [phrasing for phrasing, times in (year + keys).items() if times > 1] == []
    everything = Counter(phrasing for season in seasons for phrasing in season)
    assert max(everything.values()) <= 0.03 * everything.total()


def test_a_war_is_told_in_its_order_though_it_passes_through_several_quarrels():
    game = world(realms=3)
    rival, ally = list(game.game.rivals)[:2]
    deeds = [("First.", 6, [rival]), ("Second.", 7, [ally]), ("Third.", 8, [ally, rival]), ("Fourth.", 9, [rival])]
    for words, weight, parties in [("Apart.", 6, []), *deeds]:
        game.tell(RealmEvent(realm="Aldmark", roll=1, title="War", told=words), EVERYONE, ["r1", *parties])
        game.events[-1].weight = weight
    assert told(game)[0].text == "First. Second. Third. Fourth. Apart."


def test_only_the_extremes_of_the_event_roll_are_remembered_in_the_annal():
    game = world()
    for roll in (3, 4, 18, 19):
        game.tell(RealmEvent(realm="Aldmark", roll=roll, title=f"Roll {roll}", told="So it was."), EVERYONE, ["r1"])
    assert [one.line for one in told(game)[0].headlines] == ["Roll 3, in Aldmark.", "Roll 19, in Aldmark."]


RAID = RaidersCrossed(rival="Varn", ruler="Orla", realm="Aldmark", province="Farfield")
PRETENDER = PretenderBacked(realm="Aldmark", ruler="Orla")
REBELS = RebelsArmed(realm="Aldmark", province="Farfield")
SICKNESS = RealmEvent(
    realm="Aldmark", roll=1, title="The sweating sickness", told="Farfield sickened.", row="sweating-sickness"
)


@pytest.mark.parametrize(
    ("closing", "news", "alike"),
    [
        ("rival-raid", RAID, True),
        ("backed-pretender", PRETENDER, True),
        ("armed-revolt", REBELS, True),
        ("sickness", SICKNESS, True),
        ("sickness", RAID, False),
    ],
)
def test_a_thread_that_closes_is_told_before_weightier_news_only_if_that_opens_its_like(closing, news, alike):
    game = world()
    scene = Scene(province=game.realm.capital, other=next(iter(game.game.rivals)))
    outcomes.close_thread(game, outcomes.open_thread(game, game.realm, closing, scene))
    closed = game.events[-1].fact.told
    game.tell(news, EVERYONE, ["r1"])
    text = plain(told(game)[0].text)
    assert text != closed
    assert text.startswith(closed) if alike else text.endswith(closed)
