import pytest

from engine.base.names import fold
from engine.base.refusal import Refusal
from engine.core.characteristics import military, wealth
from engine.core.effects import size
from engine.realms.founding import found, new_game
from engine.rules import load_rules
from tests.support.worlds import World, world


def test_a_new_realm_has_the_starting_figures():
    game = world()
    realm, view = game.realm, game.view(game.realm)
    assert (realm.prosperity, realm.enthusiasm, realm.prestige) == (40, 40, 1)
    assert (size(view).value, wealth(view).value, military(view).value) == (6, 120, 120)
    assert (realm.legitimacy, realm.coin, realm.grain, realm.companies) == (50, 100, 90, 4)
    assert [province.type for province in game.lands()] == ["fortress-1", "undeveloped", "undeveloped"]
    assert [officer.post for officer in realm.officers.values()] == ["steward", "marshal", "spymaster", "adventurer"]


@pytest.mark.parametrize("seed", range(5))
def test_setup_makes_four_rivals_of_different_temperaments_and_the_first_realm_adds_none(seed):
    assert len({rival.temperament for rival in world(seed).rivals()}) == len(world(seed).rivals()) == 4


@pytest.mark.parametrize(("seed", "realms"), [*((seed, 6) for seed in range(8)), (1, 30)])
def test_every_new_realm_has_its_cast_of_neighbours(seed, realms):
    game = World(new_game(seed, load_rules(), realms=realms - 2), load_rules())
    for number in range(realms):
        realm = found(game, f"Realm {number}", make_room=False)
        near = [game.game.polity(key) for key in game.game.neighbours(realm)]
        feelings = {other.id: realm.relations.get(other.id, 0) for other in near if other.id in game.game.rivals}
        assert sorted(filter(None, feelings.values())) == [-2, 3, 3]
        hostile = game.game.rivals[min(feelings, key=feelings.get)]
        assert hostile.temperament in ("expansionist", "treacherous")
        assert number == 0 or any(other.id in game.game.realms for other in near)
        (minority,) = [province for province in game.lands(realm) if province.culture != realm.culture]
        assert minority.religion != realm.religion
        assert (minority.culture, minority.religion) in [(other.culture, other.religion) for other in near]
    named = [fold(thing.name) for thing in (*game.game.polities(), *game.game.provinces.values())]
    assert len(set(named)) == len(named)


@pytest.mark.parametrize("rivals", [0, 1, 2, 9])
def test_a_world_keeps_to_the_number_of_rivals_asked_for(rivals):
    assert len(world(rivals=rivals).rivals()) == rivals


def test_a_faith_typed_in_another_case_is_the_same_faith():
    assert found(world(realms=0), "Aldmark", religion=" faran").religion == "Faran"


def test_a_name_in_use_is_refused_however_it_is_typed():
    with pytest.raises(Refusal, match="Aldmark is already in use"):
        found(world(), " ÁLDMARK ")


@pytest.mark.parametrize("seed", range(5))
def test_the_second_realm_leaves_the_first_some_land_to_settle(seed):
    game = world(seed, realms=2)
    assert any(game.game.provinces[near].owner is None for land in game.lands() for near in land.neighbours)
