import itertools
import zlib

import pytest
import shapely

from bot.model.outlines import NONE, pack, unpack
from bot.pictures import maps
from bot.pictures.backdrop import RIVER, SEA
from bot.pictures.geometry import area_of, outlines_of
from bot.pictures.lettering import Box
from bot.pictures.map_state import MapState
from bot.pictures.places import Place, places
from bot.pictures.sketch import sketch
from engine.world import land, overseas
from tests.support.maps import Notes, opened
from tests.support.worlds import world


def whole(play, outlines=NONE):
    return maps.of_the_world(play.onlooker(), outlines, MapState.of(play.onlooker()))


def check_shapes_agree_with(graph):
    outlines = sketch(graph)
    shapes = {shape.position: area_of(shape.patches) for shape in outlines.shapes}
    dry = shapely.union_all([shape.buffer(5) for shape in (*shapes.values(), area_of(outlines.wilds))])
    tree, positions = shapely.STRtree(list(shapes.values())), list(shapes)
    for place in graph:
        shape = shapes[place.position]
        touching = {positions[number] for number in tree.query(shape, "dwithin", distance=10)} - {place.position}
        assert touching == place.borders
        assert dry.contains(shape.buffer(20)) != place.coastal


@pytest.mark.parametrize("seed", range(4))
def test_a_continents_shapes_touch_and_meet_the_sea_just_where_the_rules_say(seed):
    check_shapes_agree_with(places(world(seed).onlooker()))


def test_a_strait_parts_two_coasts_that_have_no_border():
    london, dover, calais, paris = (0, 0), (700, 700), (1300, 1200), (1500, 2300)
    pairs = ((london, dover), (dover, london), (calais, paris), (paris, calais))
    graph = tuple(Place(at, frozenset([near]), True) for at, near in pairs)
    check_shapes_agree_with(graph)


def test_given_polygons_are_drawn_with_their_lake_and_river():
    play = world(realms=0, rivals=0)
    play.game.uncharted = []
    ring = shapely.box(-1500, -1500, 1500, 1500) - shapely.box(-600, -600, 600, 600)
    bowtie = shapely.Polygon([(2000, 0), (3000, 1000), (3000, 0), (2000, 1000)])
    positions = [province.position for province in play.game.provinces.values()]
    shapes = dict(zip(positions, (ring, bowtie), strict=False))
    river = shapely.LineString([(-1400, -1000), (0, -1000), (700, -1000), (1400, -1000)])
    sheet = whole(play, unpack(pack(outlines_of(shapes, shapely.Polygon(), [river]))))
    image = opened(sheet.picture().data)

    def colour_at(x, y):
        at = sheet.frame.at(complex(x, y) / 577.35)
        return "#" + bytes(image.getpixel((int(at.real), int(at.imag)))).hex()

    assert sheet.shown == set(play.game.provinces)
    assert colour_at(1000, -1000) == RIVER
    assert SEA in {colour_at(x, y) for x in (-250, 0, 250) for y in (-250, 0, 250)}


@pytest.mark.parametrize(
    "asset", [None, b"junk", zlib.compress(b'{"shapes": [{"position": [0, 0], "patches": [[]]}]}')]
)
def test_outlines_that_cannot_be_read_are_done_without(asset):
    assert unpack(asset) is NONE


def test_land_raised_later_is_drawn_beside_the_saved_outlines():
    play = world()
    outlines = sketch(places(play.onlooker()))
    islet = land.chart(play, overseas.raise_islet(play, [(0, 0)]))
    sheet = whole(play, outlines)
    plots = {each.id: each.plot for each in sheet.ground.lands}
    assert sheet.shown == set(play.game.provinces)
    assert [key for key, plot in plots.items() if plot.touches(plots[islet.id])] == [islet.id]


def test_a_realm_in_two_parts_is_named_in_both():
    play = world()
    islet = land.chart(play, overseas.raise_islet(play, [(0, 0)]))
    land.hand_over(play, islet, play.realm)
    sheet = whole(play)
    names = [at for at, words, _ in Notes(sheet).placed if words == "Aldmark"]
    for key in (islet.id, play.realm.capital):
        middle = sheet.frame.at(next(each.plot.middle for each in sheet.ground.lands if each.id == key))
        assert sum(abs(at - middle) < 2.5 * sheet.frame.radius for at in names) == 1


@pytest.mark.parametrize("seed", range(3))
def test_long_names_are_whole_and_no_name_hides_another(seed):
    play = world(seed, realms=4)
    play.realm.name = "The Most Serene Republic of Upper Aldmark"
    play.lands(play.second)[1].name = "Saint Osyth's Crossing"
    view = play.onlooker()
    for sheet in (whole(play), maps.around_realm(view, NONE, MapState.of(view), "r2")):
        placed = [each for each in Notes(sheet).placed if each[2].align == "middle"]
        boxes = [Box(at, complex(pen.width(words), pen.size * 0.8) / 2) for at, words, pen in placed]
        assert not any(one.overlap(other) for one, other in itertools.combinations(boxes, 2))
    written = " ".join(words for _, words, _ in placed)
    assert play.realm.name in written and "Saint Osyth's Crossing" in written
