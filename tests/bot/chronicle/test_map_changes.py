import pytest

from bot.chronicle import map_changes
from bot.model.outlines import NONE
from bot.model.passage import Passage
from bot.pictures.map_state import MapState
from engine.core.view import View
from engine.world import land
from tests.support.maps import go_to_war
from tests.support.worlds import world


def annex(play):
    land.hand_over(play, play.lands(play.rivals()[0])[-1], play.realm)


def march(play):
    next(iter(play.realm.armies.values())).province = play.realm.provinces[1]


def rename(play):
    play.realm.name = "Newmark"


def news_map(play, during=None, between=None):
    def survey():
        return MapState.of(View(play.game, play.rules, None))

    earlier = [Passage(date=play.date, text="News.")]
    map_changes.annotate(earlier, survey(), survey(), [])
    if between:
        between(play)
    before = survey()
    if during:
        during(play)
    return map_changes.news_map(View(play.game, play.rules, None), NONE, before, survey(), earlier, told=True)


@pytest.mark.parametrize("change", [annex, march, go_to_war])
def test_a_change_of_borders_armies_or_wars_brings_a_map(change):
    assert news_map(world(), during=change).title == "The known world"


def test_so_does_one_made_between_ticks_but_nothing_else():
    assert news_map(world(), between=annex)
    assert not news_map(world())
    assert not news_map(world(), during=rename)


def test_a_large_world_is_shown_where_the_news_is():
    play = world(realms=30)
    sheet = news_map(play, during=march)
    assert play.realm.provinces[1] in sheet.shown
    assert len(sheet.shown) < len(play.game.provinces) / 4
