import pytest

from engine.core import outcomes
from engine.state.decisions import Scene
from engine.state.game import Wars
from engine.steward import forecast, forecast_world
from engine.steward.forecast import FIGURES, Run
from tests.support.random_player import take_turn
from tests.support.worlds import world


def told(game, seasons, runs=10):
    view = game.view(game.realm)
    return forecast.sum_up(view, seasons, [forecast.run(view, seasons, seed) for seed in range(runs)])


def test_what_is_certain_is_foretold_in_every_run_and_the_game_is_untouched():
    game = world()
    game.realm.grain = 10
    outcomes.open_thread(game, game.realm, "brigands", Scene(province=game.realm.capital), stage=2)
    before, name = game.game.to_json(), game.lands()[0].name
    risks = {risk.what: (risk.by.season_name, risk.in_ten) for risk in told(game, 2).risks}
    assert risks["Grain runs out"] == ("Spring 1541", 10)
    assert risks[f"“Brigands in {name}” comes to a head"] == ("Summer 1541", 10)
    assert game.game.to_json() == before


def test_present_orders_count_and_the_dice_differ_from_run_to_run():
    game = world()
    game.order("upgrade", "trade-city", target=game.lands()[1].id)
    ranges = {one.label: one for one in told(game, 2).ranges}
    assert ranges["Prosperity"].now == 40 and 17 <= ranges["Prosperity"].middle <= 23
    assert ranges["Coin"].low < ranges["Coin"].high


def test_runs_are_summed_up_in_tenths():
    game = world()
    spring, summer = game.date.next_turn(), game.date.next_turn(2)
    mishaps = [{"Flood": spring}] * 4 + [{"Flood": summer}] * 10 + [{}] * 6
    runs = [Run(dict.fromkeys(FIGURES, number), each) for number, each in enumerate(mishaps)]
    summed = forecast.sum_up(game.view(game.realm), 2, runs)
    assert summed.risks == [forecast.Risk("Flood", summer, 7)]
    assert summed.ranges[0] == forecast.Range("Coin", 100, 2, 10, 17)


def test_the_imagined_world_does_not_grow_with_the_real_one():
    game = world(realms=20)
    imagined = forecast_world.imagine(game.view(game.realm), 1)
    assert list(imagined.realms) == ["r1"] and len(imagined.rivals) <= forecast_world.MOST_ACTORS
    assert len(imagined.provinces) < 35 < len(game.game.provinces) // 3


@pytest.mark.parametrize("seed", range(3))
def test_any_game_can_be_imagined_and_played_on(seed):
    game = world(seed, realms=4, estates=seed > 0, houses=seed > 0)
    game.game.settings.wars = Wars.OPEN
    for season in range(8):
        take_turn(game, seed)
        realm = game.realms()[season % len(game.realms())]
        assert forecast.run(game.view(realm), 2, season).figures.keys() == FIGURES.keys()
        game.tick()


def test_what_is_already_so_is_no_risk():
    game = world()
    province = game.lands()[1]
    province.unrest, province.in_revolt = 100, True
    risks = [risk.what for risk in told(game, 4).risks]
    assert f"{province.name} is lost" in risks and f"{province.name} is in revolt" not in risks
