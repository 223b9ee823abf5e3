import pytest

from engine.base.calendar import Span
from engine.base.dice import Dice
from engine.base.refusal import Refusal
from engine.gm.additions import kind_named
from engine.realms.founding import found
from engine.world import continent, homeland, land
from tests.support.worlds import world


def reached(game):
    """Every position that can be come to from the first province, by land or sea."""
    ways = land.borders(game.onlooker())
    for province in game.game.provinces.values():
        ways[province.position] |= {game.game.provinces[key].position for key in province.seas}
    seen, edge = set(), {game.game.provinces["p1"].position}
    while edge:
        seen |= edge
        edge = {near for at in edge for near in ways[at]} - seen
    return seen, set(ways)


def fill(game):
    while homeland.has_room(game):
        found(game, f"Realm {len(game.game.realms)}", make_room=False)


@pytest.mark.parametrize("seed", range(12))
def test_six_realms_start_alike_and_all_land_can_be_reached(seed):
    game = world(seed, realms=0)
    size = len(game.game.provinces) + len(game.game.uncharted)
    for number in range(6):
        lands = game.lands(found(game, f"Realm {number}", make_room=False))
        assert all(other.id in one.neighbours for one in lands for other in lands if other is not one)
        assert lands[2].coastal
        assert any(game.game.provinces[key].owner is None for one in lands for key in one.neighbours)
    seen, everywhere = reached(game)
    assert seen == everywhere and len(everywhere) == size
    assert any(province.seas for province in game.game.provinces.values())


def test_each_seed_has_its_own_continent_and_a_larger_table_a_larger_one():
    def sites(seed, homelands):
        return tuple(site.position for site in continent.plan(Dice(seed), ["plains"], homelands, 4, 3).sites)

    assert len({sites(seed, 6) for seed in range(10)}) == 10
    assert len(sites(1, 3)) < len(sites(1, 6)) < len(sites(1, 12))


def test_most_rivals_have_room_for_three_provinces():
    plans = (continent.plan(Dice(seed), ["plains"], 6, 4, 3) for seed in range(30))
    sizes = [len(plot) for plan in plans for home in plan.homelands for plot in home.rivals]
    assert sizes.count(3) > 0.8 * len(sizes) and sizes.count(1) < 0.12 * len(sizes)


def test_homelands_outlast_the_growth_of_everyone_else():
    game = world()
    game.tick(Span.YEAR)
    assert len(game.game.homelands) == 2
    while wilds := [province for province in game.game.provinces.values() if not province.owner]:
        for province in wilds:
            land.hand_over(game, province, game.rivals()[0])
        land.chart_every_border(game)
    for name in ("Late", "Later"):
        assert found(game, name, make_room=False).standing


def test_a_full_world_adds_nothing_unasked_and_then_raises_an_island():
    game = world()
    fill(game)
    _, before = reached(game)
    with pytest.raises(Refusal, match="no room"):
        kind_named(game, "realm").add(game, "Latecomer", None)
    assert reached(game)[1] == before

    realm = found(game, "Latecomer")
    seen, everywhere = reached(game)
    assert seen == everywhere
    assert before.isdisjoint(province.position for province in game.lands(realm))
    assert sorted(filter(None, realm.relations.values())) == [-2, 3, 3]


def test_the_gm_raises_a_homeland_and_opens_one():
    game, kind = world(), kind_named(world(), "homeland")
    second = set(game.game.homelands[0].provinces)
    kind.remove(game, "homeland 1", None)
    assert second & {game.game.provinces[key].position for one in game.lands() for key in one.neighbours}
    kind.add(game, "Aldmark", None)
    assert len(game.game.homelands) == 5
