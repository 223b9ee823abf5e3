import pytest

from engine.gm.mistakes import Faulty
from tests.engine.scenario.test_building import built


def places(text):
    return {province.name: province for province in built(text).game.provinces.values()}


def test_positions_in_any_unit_are_kept_that_way_up_and_the_rest_lie_by_their_neighbours():
    place = places("""provinces = [
      { name = "West", position = [0, 0], neighbours = ["East", "South"] }, { name = "East", position = [0.2, 0] },
      { name = "South", position = [0, 0.2] }, { name = "Far", neighbours = "East" },
    ]""")
    assert [place[name].position for name in ("West", "East", "South")] == [(0, 0), (1000, 0), (0, 1000)]
    assert place["Far"].position[0] > 1000


def test_with_no_neighbours_listed_the_borders_follow_from_the_positions():
    place = places("""provinces = [
      { name = "A", position = [0, 0] }, { name = "B", position = [5, 0] }, { name = "C", position = [9, 1] },
    ]""")
    assert [len(province.neighbours) for province in place.values()] == [1, 2, 1]


def test_a_crossing_is_named_and_the_date_line_splits_nothing():
    place = places("""provinces = [
      { name = "Fiji", lat = -18, lon = 178, crossings = { Tonga = "Koro Sea" }, neighbours = "Vanua" },
      { name = "Vanua", lat = -16, lon = 179 }, { name = "Tonga", lat = -21, lon = -175 },
    ]""")
    assert place["Fiji"].seas == {place["Tonga"].id: "Koro Sea"}
    assert 0 < place["Tonga"].position[0] - place["Fiji"].position[0] < 4000


def test_mistaken_positions_are_listed_with_the_other_mistakes():
    with pytest.raises(Faulty) as raised:
        built("""
        provinces = [{ name = "A", position = [1, 1] }, { name = "B", position = [1, 1], crossings = "Z" }]
        add = [{ kind = "dragoon", name = "Smoke" }]
        """)
    assert dict(raised.value.mistakes).keys() == {"provinces.B", "provinces.B.crossings", "add, number 1"}
