import tomllib
from pathlib import Path

import pytest

from engine.base.calendar import Span
from engine.economy.collect import income
from engine.economy.feed import appetite
from engine.economy.upkeep import upkeep
from engine.gm import targets
from engine.gm.mistakes import Faulty
from engine.gm.references import loose_ids
from engine.realms.founding import found
from engine.rules import load_rules
from engine.scenario.building import build
from engine.scenario.outline import Outline
from engine.state.geography import SPACING, apart
from engine.war import pay
from tests.support.worlds import World

EXAMPLE = Path(__file__).parents[3] / "docs/examples/amber-coast.toml"


def built(text):
    game = build(Outline.model_validate(tomllib.loads(text)), seed=1)
    return World(game, load_rules(game.overrides))


def test_the_example_is_built_as_written_and_plays_on():
    play = built(EXAMPLE.read_text("utf-8"))
    game, realm = play.game, play.realm
    place = {province.name: province for province in game.provinces.values()}
    assert (len(place), realm.coin, realm.companies, play.second.factions["merchants"]) == (20, 140, 6, 2)
    assert realm.officers[realm.ruler].styled == "Margrave Edric" and realm.officers[realm.heir].age == 27
    assert len(realm.officers) == 4
    assert (place["Greyford"].culture, place["Greyford"].religion, place["Greyford"].unrest) == (
        "Varnish",
        "Druidic",
        45,
    )
    assert (place["The Barrens"].commoners, place["The Barrens"].owner) == (4, None)
    assert realm.relations[targets.find_polity(game, "Varn").id] == -3
    [war] = game.affairs.wars.values()
    assert [game.polity(key).name for key in war.parties] == ["Varn", "The See"]
    assert [pact.kind for pact in game.affairs.pacts] == ["route", "non-aggression"] and realm.payments[0].route

    borders = [(one, game.provinces[key]) for one in place.values() for key in one.neighbours]
    assert place["Westwold"].position < place["Eastfold"].position
    assert len({one.position for one in place.values()}) == 20
    assert sum(apart(one.position, other.position) > SPACING**2 for one, other in borders) <= len(borders) // 10
    assert all(
        one.position[1] >= min(p.position[1] for p in place.values() if not p.coastal)
        for one in place.values()
        if one.coastal
    )

    found(play, "Latecomers")
    play.tick(Span.YEAR)
    assert list(loose_ids(game, play.rules)) == []


def test_names_alone_make_a_connected_world():
    play = built('realms = [{ name = "A" }, { name = "B" }]\nRivals = [{ Name = "C" }]\nrules.new_realm.coin = 7')
    assert [len(polity.provinces) for polity in play.game.polities()] == [3, 3, 3]
    assert all(play.game.neighbours(polity) for polity in play.game.polities()) and play.realm.coin == 7


def test_a_realm_starts_with_the_estate_and_the_house_that_it_is_given():
    realm = built("""
    estates = true
    houses = true
    realms = [{ name = "A", estate = { revenue = 300 }, house = { Influence = 41 } }]
    """).realm
    assert (realm.estate.revenue, realm.house.score("influence")) == (300, 41)


def test_a_scenario_may_have_a_set_end():
    world = 'date = "1200-09-1"\nrealms = [{ name = "A" }]\n'
    assert [built(world + more).game.ending.last_year for more in ("", "years = 1", "years = 5")] == [None, 1200, 1204]


def test_every_mistake_is_reported_at_once():
    with pytest.raises(Faulty) as raised:
        built("""
        provinces = [{ name = "Ford", neighbours = ["Hil"], size = 0.3 }, { name = "Hill", colour = "red" }]
        realms = [{ name = "A", provinces = ["Ford"], prosperity = 140, civics = ["Guild Cartels"] }]
        rivals = [{ name = "hill", provinces = ["Ford"], temperament = "Grumpy" }, { name = "HILL" }]
        relationships = [{ between = ["A", "a"], value = 1 }]
        wars = [{ attackers = "A", defenders = ["A"] }]
        pacts = [{ kind = "Gift of coin", between = ["A", "B"] }]
        """)
    found = dict(raised.value.mistakes)
    assert "Did you mean Hill?" in found.pop("provinces.Ford.neighbours")
    assert found.keys() == {
        *("provinces.Ford.size", "provinces.Hill.colour", "realms.A.prosperity", "realms.A.civics"),
        *("rivals.HILL", "rivals.hill.provinces", "rivals.hill.temperament", "relationships, number 1"),
        *("wars, number 1", "pacts, number 1"),
    }


def test_a_scenario_gives_a_realm_its_ambitions():
    realm = 'provinces = [{ name = "Ash" }, { name = "Elm" }]\n'
    realm += '[[realms]]\nname = "Varn"\nprovinces = ["Ash", "Elm"]\nambitions = '
    play = built(realm + '["Found an academy: Elm", "Find the lost crown"]')
    assert [one.name for one in play.realm.ambitions.values()] == ["Found an Academy at Elm", "Find the lost crown"]
    with pytest.raises(Faulty, match="does not meet the conditions"):
        built(realm + '"Win back a province"')


def test_a_scenario_holds_what_gm_add_remove_and_set_can():
    realm = built("""
    estates = true
    remove = [{ kind = "civic", name = "Corvee" }]
    add = [{ kind = "dragon", name = "Smoke", target = "A" }, { kind = "estate upgrade", name = "Brewery" }]
    set = [{ target = "Smoke", field = "Age", value = 300 }]
    realms = [{ name = "A", works = { "Ministry of Works" = 4 }, studying = ["Theology"] }]
    """).realm
    assert [(dragon.name, dragon.age) for dragon in realm.dragons.values()] == [("Smoke", 300)]
    assert any("brewery" in square.upgrades for square in realm.estate.squares.values())
    assert "corvee" not in realm.civics and (realm.works, realm.studying) == ({"ministry-of-works": 4}, ["theology"])


@pytest.mark.parametrize(("count", "size"), [(1, ""), (1, ", size = 1"), (2, ""), (25, "")])
def test_a_realm_of_any_size_pays_its_way_and_eats_until_the_harvest(count, size):
    provinces = ", ".join(
        f'{{ name = "P{n}", owner = "A", position = [{n % 5}, {n // 5}]{size} }}' for n in range(count)
    )
    play = built(f'provinces = [{provinces}]\nrealms = [{{ name = "A" }}]')
    view = play.view(play.realm)
    assert (
        income(view).value > upkeep(view).value + pay.upkeep(view).value
        and play.realm.grain >= 2 * appetite(view).value
    )


def test_a_province_gives_way_to_a_realm_of_its_name():
    play = built('provinces = [{ name = "Portugal", owner = "Portugal" }]\nrealms = [{ name = "Portugal" }]')
    assert play.game.provinces[play.realm.capital].name == "Portugal Province"
