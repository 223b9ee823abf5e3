import itertools
import math
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Lock

import pytest
import shapely

from bot.files import scenarios
from bot.model.outlines import NONE
from bot.pictures import maps
from bot.pictures.backdrop import SEA, UNCLAIMED
from bot.pictures.colours import COLOURS, PALETTE, colours
from bot.pictures.ground import Area
from bot.pictures.layout import wash
from bot.pictures.lettering import Box, legible
from bot.pictures.map_state import MapState
from engine.core.view import View
from engine.realms.founding import found
from engine.world import land
from tests.support.maps import Notes, go_to_war, opened
from tests.support.worlds import world

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
SIGHT = {
    "usual": [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
    "protan": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritan": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]]  # as shares of white


def lab(colour, sight):
    values = [((byte / 255 + 0.055) / 1.055) ** 2.4 for byte in bytes.fromhex(colour[1:])]
    for matrix in (sight, TO_XYZ):
        values = [min(1, max(0, sum(a * b for a, b in zip(row, values, strict=True)))) for row in matrix]
    x, y, z = (value ** (1 / 3) for value in values)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def onlooker(play):
    return View(play.game, play.rules, None)


def worn(play, before=None):
    return colours(onlooker(play), before or {})


def whole(view):
    return maps.of_the_world(view, NONE, MapState.of(view))


def seen(image):
    return {"#" + bytes(colour).hex() for pixels, colour in image.getcolors(2**24) if pixels > 500}


@pytest.mark.parametrize("sight", SIGHT.values(), ids=SIGHT)
def test_the_colours_stay_apart_for_every_kind_of_sight(sight):
    for tones, least in ((COLOURS, 18), (map(wash, COLOURS), 11)):
        pairs = itertools.combinations([*tones, UNCLAIMED], 2)
        assert min(math.dist(lab(one, sight), lab(other, sight)) for one, other in pairs) > least


def test_neighbours_are_never_alike_and_a_small_world_has_no_colour_twice():
    crowded = world(realms=30)
    colour = worn(crowded)
    pairs = {(polity.id, near) for polity in crowded.game.polities() for near in crowded.game.neighbours(polity)}
    assert all(colour[one] != colour[other] for one, other in pairs if one != other)
    small = worn(world(realms=2))
    assert len(set(small.values())) == len(small)


def test_colours_outlast_newcomers_and_the_fallen():
    play = world()
    before = worn(play)
    found(play, "Brennor")
    fallen = play.rivals()[0]
    for province in play.lands(fallen):
        land.hand_over(play, province, play.realm)
    del before[fallen.id]
    assert before.items() <= worn(play, before).items()


def test_of_two_neighbours_who_meet_in_one_colour_the_rival_changes():
    play = world()
    before = worn(play)
    near = play.game.neighbours(play.realm)[0]
    after = worn(play, before | {near: before["r1"]})
    assert after["r1"] == before["r1"] != after[near]


def test_the_map_shows_the_sea_and_every_realm_with_its_provinces():
    play = world(realms=2)
    sheet = whole(onlooker(play))
    assert seen(opened(sheet.picture().data)) >= {
        SEA,
        UNCLAIMED,
        *(wash(PALETTE[colour]) for colour in worn(play).values()),
    }
    names = [polity.name for polity in play.game.polities()] + [province.name for province in play.lands()]
    assert set(names) <= set(Notes(sheet).words)


def test_the_legend_and_the_alt_text_tell_of_a_war_only_when_there_is_one():
    play, signs = world(), {"At war", "Siege", "Occupied", "Attack coming", "Army"}
    assert not signs & set(Notes(whole(onlooker(play))).words)
    rival = go_to_war(play)
    sheet, (_, occupied, threatened) = whole(onlooker(play)), play.lands()
    assert signs <= set(Notes(sheet).words)
    for words in (
        f"{rival.name} is at war with Aldmark.",
        f"Aldmark besieges {play.game.provinces[rival.capital].name}.",
        f"{rival.name} occupies {occupied.name}.",
        f"{rival.name} is about to attack {threatened.name}.",
    ):
        assert words in sheet.picture().alt


def test_only_its_own_realm_can_count_an_army_or_see_it_at_home():
    play = world(realms=2)
    (army,) = play.realm.armies.values()
    army.companies = 37
    assert "r1" not in {each.power for each in MapState.of(play.view(play.second)).armies}
    go_to_war(play)
    own, other = (whole(play.view(realm)) for realm in (play.realm, play.second))
    assert "37" in Notes(own).words and "37 companies" in own.description
    army.companies = 2
    assert whole(play.view(play.second)) == other


def test_a_realms_armies_in_one_province_are_told_as_one():
    play = world(realms=2)
    go_to_war(play)
    (army,) = play.realm.armies.values()
    army.companies = 30
    play.realm.armies["second"] = army.altered(id="second", companies=7)
    own, other = (whole(play.view(realm)).description for realm in (play.realm, play.second))
    assert own.count(f"{play.realm.name} has") == 1 and "37 companies" in own
    assert other.count(f"{play.realm.name} has an army in") == 1


def test_two_threads_never_search_one_shape_at_once(monkeypatch):
    """GEOS would corrupt its memory, and the bot would crash."""
    area, searching, search = Area(shapely.box(0, 0, 2, 2)), Lock(), shapely.contains_xy

    def slowly(*args):
        assert searching.acquire(blocking=False)
        time.sleep(0.02)
        searching.release()
        return search(*args)

    monkeypatch.setattr(shapely, "contains_xy", slowly)
    with ThreadPoolExecutor(2) as threads:
        point, box = threads.submit(area.holds, 1 + 1j), threads.submit(area.covers, [Box(1 + 1j, 0.5 + 0.5j)])
    assert point.result() and box.result() == [1]


def test_an_army_in_the_wilds_is_in_sight():
    play = world()

    def news():
        return maps.of_the_news(onlooker(play), NONE, MapState.of(onlooker(play)), ())

    wilds = min(play.game.provinces.keys() - news().shown)
    next(iter(play.realm.armies.values())).province = wilds
    assert wilds in news().shown


def test_thirty_realms_are_all_named_inside_the_picture_and_clear_of_each_other():
    play = world(realms=30)
    sheet, names = whole(onlooker(play)), {polity.name for polity in play.game.polities()}
    placed = {words: Box(at, complex(pen.width(words), pen.size * 0.7) / 2) for at, words, pen in Notes(sheet).placed}
    boxes = [placed[name] for name in names]
    assert all(map(sheet.frame.box.holds, boxes))
    assert not any(one.overlap(other) for one, other in itertools.combinations(boxes, 2))


@pytest.mark.parametrize("name", ["Łódź-Ström", "Ελλάδα", "Новгород"])
def test_names_are_written_in_their_own_letters(name):
    play = world()
    play.realm.name = name
    assert name in Notes(whole(onlooker(play))).words


def test_a_name_that_cannot_be_written_or_fitted_is_whole_in_the_alt_text():
    assert legible("Aldmark 🏰") == "Aldmark"
    play = world(realms=2)
    play.realm.name, play.second.name = "大明", "W" * 60
    sheet = maps.around_realm(onlooker(play), NONE, MapState.of(onlooker(play)), "r2")
    assert f"Realm of {play.lands()[0].name}" in " ".join(Notes(sheet).words)
    for at, words, pen in Notes(sheet).placed:
        if pen.align == "middle":
            assert pen.width(words) / 2 <= min(at.real, sheet.frame.width - at.real)
    assert "大明" in sheet.description and "W" * 60 in sheet.description


def test_a_hand_written_world_is_drawn_with_a_shore_or_without():
    game = scenarios.read((Path(__file__).parents[3] / "docs/examples/amber-coast.toml").read_bytes()).game
    play = world()
    play.game = game
    assert SEA in seen(opened(whole(onlooker(play)).picture().data))
    for province in game.provinces.values():
        province.coastal = False
    assert SEA not in seen(opened(whole(onlooker(play)).picture().data))


def test_far_flung_and_empty_worlds_are_drawn_at_a_bounded_size():
    play = world()
    play.lands()[1].position = (10**9, -(10**9))
    sheet = whole(onlooker(play))
    assert "Route" in Notes(sheet).words
    assert max(opened(sheet.picture().data).size) < 2000
    assert opened(whole(onlooker(world(realms=0, rivals=0))).picture().data).width <= 1440
