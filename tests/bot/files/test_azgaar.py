import gzip
import json

import pytest

from bot.files import kinds, scenarios
from bot.files.azgaar import atlas, save
from bot.service import founding
from bot.store.uploads import Upload
from engine.base.refusal import Refusal
from engine.gm import solvency, takeover
from engine.rules import load_rules
from tests.support.azgaar import Map, blocks, three_states
from tests.support.worlds import World

BOTH = pytest.mark.parametrize("form", [Map.as_map, Map.as_json])


def read(data, name="world"):
    upload = kinds.unpacked(Upload(name, data))
    return scenarios.read(upload.data, kinds.kind_of(upload))


def told(remarks):
    return "\n".join(remark.told(", ".join) for remark in remarks)


def named(game, keys):
    return [(game.provinces.get(key) or game.polity(key)).name for key in keys]


@BOTH
def test_provinces_keep_their_names_borders_coasts_terrain_and_people(form):
    world = three_states()
    world.cells[world.places.index((1, 5))] |= {"h": 10, "f": 1}  # What is left of the neutral land is a scrap.
    for cell in world.cells:
        cell |= {2: {"h": 70}, 3: {"biome": 6, "culture": 2}, 6: {"biome": 12}}.get(cell["province"], {})
    imported = read(form(world))
    game = imported.game
    b, a, d, c, f, e = game.provinces.values()
    assert named(game, game.provinces) == [f"Shire {number}" for number in range(1, 7)]
    borders = {
        (one.name[-1], game.provinces[key].name[-1])
        for one in (a, b, c, d, e, f)
        for key in one.neighbours
        if key not in one.seas
    }
    assert {"".join(sorted(pair)) for pair in borders} == {"12", "13", "14", "16", "34", "36", "46"}
    assert f.seas and f.neighbours == list(f.seas) and [one for one in (a, b, c, d, e, f) if not one.coastal] == [c]
    assert [one.terrain for one in (a, b, d, e)] == ["mountains", "plains", "woods", "wetlands"]
    assert (d.culture, c.culture, d.religion) == ("Varnish", "Aldish", "Old Ways")
    assert a.position[0] < c.position[0] < f.position[0] and d.position[1] < e.position[1]
    assert {shape.position for shape in imported.outlines.shapes} == {one.position for one in game.provinces.values()}
    assert imported.outlines.wilds and "Scraps of land" in told(imported.remarks.left_out)
    assert (game.date.year, game.date.month, game.setting.era, game.setting.title) == (551, 3, "MR", "Testia")


@BOTH
def test_states_become_rivals_with_their_ranks_ties_and_wars(form):
    world = blocks(10, 3, 1, [12, 2, 4, 4, 4, 4])
    world.states[1] |= {"formName": "Kingdom", "color": "rgb(255, 0, 16)"}
    world.states[2] |= {"formName": "Empire", "color": "url(#hatch3)", "form": "Theocracy"}
    world.states[0]["diplomacy"] = [["Salt War", "State 4 declared a war on its rival State 1"]]
    world.burgs[1]["cell"] += 2
    world.relate(2, 1, "Vassal", "Suzerain")
    world.relate(3, 4, "Ally")
    world.relate(5, 6, "Rival")
    for attacker, defender in ((4, 1), (4, 2), (3, 1), (3, 2)):
        world.relate(attacker, defender, "Enemy")
    imported = read(form(world))
    game = imported.game
    first, second, _, _, fifth, sixth = game.rivals.values()
    assert (first.rank, first.colour, named(game, [first.capital])) == ("king", "#ff0010", ["Shire 3"])
    assert (second.rank, second.colour, second.temperament) == ("duke", None, "pious")
    assert "A lower rank, for want of land: State 2" in told(imported.remarks.guessed)
    assert game.affairs.liege_of(second.id) == first.id and fifth.relations[sixth.id] == -3
    assert [named(game, pact.parties) for pact in game.affairs.pacts if pact.kind == "alliance"] == [
        ["State 3", "State 4"]
    ]
    [war] = game.affairs.wars.values()
    assert (war.name, named(game, war.parties)) == ("the Salt War", ["State 4", "State 3", "State 1", "State 2"])


def test_land_in_no_province_becomes_provinces_alike_in_both_forms():
    world = Map(" ".join(["." * 20, *[".aaaa,,,,,,,,,,,,,,."] * 4, "." * 20]), {"Aldmark": "a"})
    for (column, _), cell in zip(world.places, world.cells, strict=True):
        cell["state"] = int(cell["h"] > 20 and column < 9)
    world.cells[world.places.index((1, 0))] |= {"h": 30, "state": 1}
    world.burgs += [
        {"cell": world.places.index((6, 2)), "name": name, "population": len(name)} for name in ("Ay", "Bree")
    ]
    saved, full = read(world.as_map()), read(world.as_json())

    def land(game):
        return [(one.name, one.owner, named(game, one.neighbours)) for one in game.provinces.values()]

    # 16 cells are the state's and 40 nobody's, and the one province has 16. The cell at sea is a scrap.
    assert [owner for _, owner, _ in land(saved.game)] == ["v1", "v1", None, None]
    assert land(saved.game) == land(full.game) and not saved.outlines.wilds
    guessed = told(saved.remarks.guessed)
    assert all(words in guessed for words in ("that was in none: Bree", "state's land: Shire 1", "Unclaimed provinces"))


def test_what_does_not_fit_is_renamed_or_left_out_and_said():
    world = three_states(year=-40)
    world.provinces[1]["name"], world.provinces[2]["name"], world.provinces[3]["name"] = "varn", "Ford", "FORD"
    world.provinces[6]["removed"] = True
    world.provinces.append({"state": 1, "name": "Atlantis"})
    world.states += [{"name": "Gone", "removed": True}, {"name": "Exiles"}]
    world.relate(1, 2, "Vassal", "Suzerain")
    world.relate(2, 3, "Vassal", "Suzerain")
    imported = read(world.as_map())
    assert told(imported.remarks.renamed) == "varn → County 1\nFORD → County 3"
    assert all(words in told(imported.remarks.left_out) for words in ("Atlantis", "Exiles", "Varn to Lys"))
    assert all(words in told(imported.remarks.guessed) for words in ("The year", "a state's land that was in none"))


def test_states_of_one_two_and_twenty_five_provinces_pay_their_way_as_realms():
    play = World(read(blocks(7, 4, 1, [25, 2, 1]).as_map()).game, load_rules())
    for rival in play.rivals():
        realm = takeover.take_over(play, rival)
        assert solvency.surplus(play.view(realm)) > 0 and (realm.prosperity, realm.companies) == (40, 4)
    assert [sum(one.halves for one in play.game.lands(realm)) for realm in play.realms()] == [29, 7, 7]


def test_a_save_leaves_out_deep_water_and_adds_cells_along_the_coast():
    parts = Map("..... ..aa. ..... .....", {"Aldmark": "a"}).as_map().decode().split("\r\n")
    parts[7] = json.dumps(json.loads(parts[7]) | {"spacing": 9})  # The picture in part 5 holds a line end.
    parts[11] = ",".join(map(str, [-2, -2, 0, 0, 0, 0, 0, 1, 1, *[0] * 11]))
    for number in (17, 20, 22, 26, 27, 28):
        parts[number] = "0,1,1,1"
    assert [cell.middle for cell in save.read("\r\n".join(parts)).cells] == [
        (30, 20),
        (45, 28.66),
        (50, 28.7),
        (55, 28.66),
    ]


@pytest.mark.parametrize(
    "saved", [gzip.compress, lambda data: b"\xef\xbb\xbf" + data, lambda data: data.replace(b"\r\n", b"\n")]
)
def test_a_save_reads_the_same_gzipped_or_after_an_editor(saved, monkeypatch):
    monkeypatch.setattr(founding, "draw_seed", lambda: 1)
    data = three_states().as_map()
    assert read(saved(data)).game.provinces == read(data).game.provinces


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (three_states().as_json(minimal=True), "Minimal export.*send that .map file"),
        (b"\x89PNG\r\n", "a picture.*Azgaar"),
        (b'<?xml version="1.0"?>\n<svg/>', "a picture"),
        (b"PK\x03\x04....[Content_Types].xml", "as CSV"),
        (b'{"type": "FeatureCollection"}', "GeoJSON"),
        (b'{"layers": []}', "another tool's"),
        (b"Id,Province,Full Name,State\n1,Char,Char County,Varn", "Send the .map file"),
        (three_states().as_map()[:2500], "cut off"),
        (three_states().as_json()[:-300], "cut off"),
        (gzip.compress(three_states().as_map())[:200], "cut off"),
        (Map(". , .", {}).as_map(), "no states"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_told_which_to_send(data, words):
    with pytest.raises(Refusal, match=words):
        read(data)


def test_each_damaged_part_is_listed_at_once():
    world = three_states()
    with pytest.raises(Refusal, match=r"(?s)Part 21.*Part 14"):
        read(world.as_map().replace(b'"Neutrals"', b"Neutrals").replace(b"\r\n\r\n0,0", b"\r\n\r\nx,0", 3))


@pytest.mark.parametrize(
    ("module", "limit"), [(kinds, "LARGEST_UNPACKED"), (scenarios, "MOST_MAP_VALUES"), (atlas, "MOST_CELLS")]
)
def test_a_file_past_a_limit_is_refused(module, limit, monkeypatch):
    monkeypatch.setattr(module, limit, 50)
    with pytest.raises(Refusal, match="the limit is"):
        read(gzip.compress(three_states().as_map()))


@BOTH
def test_the_year_and_era_carry_over(form):
    game = read(form(blocks(10, 3, 1, [12, 2, 4, 4, 4, 4]))).game
    assert game.setting.year(game.date.year) == "551 MR"
