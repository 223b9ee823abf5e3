from engine.economy.settling import Settle
from engine.gm.additions import kind_named
from engine.realms.founding import found
from engine.rules import load_rules
from engine.scenario.building import build
from engine.scenario.outline import Outline
from engine.war import fronts, marches
from engine.world import homeland, land, overseas, seas
from tests.support.worlds import World, world


def with_an_islet():
    """The first realm holds the near end of the crossing."""
    game = world()
    islet = land.chart(game, overseas.raise_islet(game, [game.lands()[2].position]))
    ((landing, sea),) = islet.seas.items()
    land.hand_over(game, game.game.provinces[landing], game.realm)
    return game, islet, sea


def test_an_island_is_settled_across_its_sea():
    game, islet, sea = with_an_islet()
    (choice,) = (each for each in Settle().targets(game.view(game.realm), "settle") if each.id == islet.id)
    assert f"across the {sea}" in choice.note
    game.order("settle", "settle", target=islet.id)
    game.tick()
    assert islet.owner == game.realm.id


def test_an_island_is_in_reach_of_war_both_ways_until_the_crossing_is_cut():
    game, islet, _ = with_an_islet()
    rival, landing = game.rivals()[0], game.game.provinces[islet.neighbours[0]]
    (army,) = game.realm.armies.values()
    army.province = landing.id
    assert marches.routes(game.view(game.realm), army)[islet.id] == [islet.id]
    land.hand_over(game, islet, rival)
    view = game.view(game.realm)
    assert fronts.reaches(view, "r1", view.land(islet.id)) and fronts.reaches(view, rival.id, view.land(landing.id))
    kind_named(game, "sea crossing").remove(game, islet.name, landing.name)
    view = game.view(game.realm)
    assert not fronts.reaches(view, "r1", view.land(islet.id)) and not islet.seas


def written(*provinces):
    return World(build(Outline.model_validate({"provinces": provinces}), 1), load_rules())


def test_a_written_island_is_joined_to_the_mainland_by_its_coast():
    game = written(
        {"name": "Paris", "neighbours": ["Calais"]},
        {"name": "Calais", "coastal": True},
        {"name": "Dover", "coastal": True, "neighbours": ["London"]},
        {"name": "London"},
    )
    assert [list(province.seas) for province in game.game.provinces.values()] == [[], ["p3"], ["p2"], []]


def test_a_strait_is_crossed_only_where_the_way_round_is_long():
    horseshoe = [(0, 0), (0, 1000), (0, 2000), (1000, 2700), (2000, 2000), (2000, 1000), (2000, 0)]
    game = written(*({"name": f"P{n}", "neighbours": [f"P{n - 1}"] if n else []} for n in range(7)))
    for province, position in zip(game.game.provinces.values(), horseshoe, strict=True):
        province.position, province.coastal = position, True
    seas.join_coasts(game)
    assert {key: list(one.seas) for key, one in game.game.provinces.items() if one.seas} == {"p1": ["p7"], "p7": ["p1"]}


def test_founding_in_a_written_world_adds_no_land_and_no_rival():
    game = written(*({"name": f"P{n}", "neighbours": [f"P{n - 1}"] if n else []} for n in range(5)))
    found(game, "Aldmark", make_room=False)
    assert (len(game.game.provinces), game.game.rivals, homeland.has_room(game)) == (5, {}, False)
