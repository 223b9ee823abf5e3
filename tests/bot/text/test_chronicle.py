from bot.text import chronicle
from engine.calendar import Span
from engine.identity import RealmRenamed
from engine.state.events import EVERYONE, only
from engine.story.events import RealmEvent
from engine.view import View
from tests.worlds import world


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
