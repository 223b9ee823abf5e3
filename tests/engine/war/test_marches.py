import pytest

from engine.base.refusal import Refusal
from engine.war import marches
from tests.support.battles import first, month
from tests.support.wars import border, declare
from tests.support.worlds import world


@pytest.fixture
def game():
    return world()


def line_of_three(game):
    """The realm's provinces in a row, with the capital at one end and no way round."""
    a, b, c = game.lands()
    a.neighbours, b.neighbours, c.neighbours = [b.id], [a.id, c.id], [b.id]
    return a, b, c


def test_an_army_marches_one_province_a_month_and_stays(game):
    _, middle, end = line_of_three(game)
    game.order("march", first(game).id, target=end.id)
    places = []
    for _ in range(3):
        month(game)
        places.append(first(game).province)
    assert (places, game.realm.orders) == ([middle.id, end.id, end.id], [])
    marches.release(game, game.realm)
    month(game, 2)
    assert not first(game).fielded


def test_an_army_crosses_unclaimed_land(game):
    _, middle, end = line_of_three(game)
    middle.owner = None
    game.realm.provinces.remove(middle.id)
    assert marches.routes(game.view(game.realm), first(game))[end.id] == [middle.id, end.id]


@pytest.mark.parametrize("seed", range(3))
def test_a_search_that_stops_at_its_goal_finds_the_same_way(seed):
    game = world(seed=seed)
    declare(game, game.realm, game.game.rivals[game.game.neighbours(game.realm)[0]])
    view, army = game.view(game.realm), first(game)
    every = marches.routes(view, army)
    assert len(every) > len(game.realm.provinces)
    assert all(marches.routes(view, army, goal).get(goal) == every.get(goal) for goal in game.game.provinces)


def test_an_army_sails_between_two_ports(game):
    start, _, end = line_of_three(game)
    start.holdings, end.type = ["port"], "port-city"
    assert marches.routes(game.view(game.realm), first(game))[end.id] == [end.id]


def test_an_army_enters_a_rivals_land_only_in_war(game):
    rival, _, prize = border(game)
    with pytest.raises(Refusal):
        game.order("march", first(game).id, target=prize.id)
    war = declare(game, game.realm, rival, prize)
    game.order("march", first(game).id, target=prize.id)
    month(game, 3)
    assert first(game).province == prize.id
    del game.game.affairs.wars[war.id]
    month(game)
    assert not first(game).fielded


def test_the_marshal_marches_to_a_threatened_province(game):
    rival, home, _ = border(game)
    declare(game, rival, game.realm, home)
    month(game, 3)
    assert first(game).province == home.id
