import pytest

from engine.base.dice import Dice
from engine.core.play import Play
from engine.realms.founding import found, new_game
from engine.rules import load_rules
from engine.world import land, naming
from tests.support.worlds import world


def alike(names, letters):
    return [name for name in names if sum(other[:letters] == name[:letters] for other in names) > 1]


def is_in(name, sound):
    return name in {start + end for start in sound.place_starts for end in sound.place_ends}


@pytest.mark.parametrize("seed", range(1, 6))
def test_no_two_provinces_or_living_people_open_alike(seed):
    game = world(seed, realms=3)
    assert alike([province.name for province in game.game.provinces.values()], 4) == []
    assert alike(naming.people_in_play(game), 3) == []


def test_a_world_that_is_charted_to_its_edges_has_no_name_twice_and_no_neighbours_alike():
    game = world(2, realms=6)
    for site in list(game.game.uncharted):
        land.chart(game, site.position)
    provinces = game.game.provinces
    assert len({one.name for one in provinces.values()}) == len(provinces)
    assert not [
        one.name for one in provinces.values() for key in one.neighbours if provinces[key].name[:4] == one.name[:4]
    ]


def test_no_two_cultures_share_a_name_for_a_place():
    rules = load_rules()
    starts = [start for sound in (rules.names, *rules.sounds.values()) for start in sound.place_starts]
    assert len(set(starts)) == len(starts)
    assert {sound.name for sound in rules.sounds.values()} == set(rules.names.cultures) - {"Lowlander"}


@pytest.mark.parametrize("key", load_rules().sounds)
def test_a_realm_and_its_court_are_named_in_its_cultures_sound(key):
    rules = load_rules()
    play, sound = Play(new_game(1, rules, rivals=0), rules), rules.sounds[key]
    realm = found(play, "Aldmark", culture=sound.name.upper())
    assert all(is_in(province.name, sound) for province in play.game.lands(realm))
    assert all(officer.name in sound.people for officer in realm.officers.values())


def test_a_gms_own_lists_and_names_come_before_any_sound():
    own = {"names": {"people": ["Ann", "Bob"], "place_starts": ["Up", "Down"], "place_ends": ["ton", "ley"]}}
    game = world(overrides=own)
    assert naming.person_name(game, Dice(1), ["Ann"], "Steppe") == "Bob"
    assert is_in(land.chart(game, game.game.uncharted[0].position, "Steppe").name, game.rules.names)
    game = world(overrides={"names": {"places": ["Ashholt", "Ashwick"]}})
    assert land.chart(game, game.game.uncharted[0].position, "Steppe").name in ("Ashholt", "Ashwick")

    rules = load_rules()
    play = Play(new_game(1, rules), rules)
    land.chart(play, play.game.homelands[0].provinces[0]).name = "Camelot"
    assert "Camelot" in [province.name for province in play.game.lands(found(play, "Aldmark", culture="Steppe"))]
