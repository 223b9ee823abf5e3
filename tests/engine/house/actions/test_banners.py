import pytest

from engine.base.refusal import Refusal
from engine.house import fortunes, ties
from tests.support.houses import act, faces, give, housed, months, power, scores


def test_a_household_of_knights():
    game = housed()
    before, steward, master = power(game), game.officer("steward"), game.officer("marshal")
    steward.tier, master.tier = 2, 3
    act(game, "create-banner-house", steward.id)
    assert (game.realm.house.invested("power"), power(game)) == (5, before + 10)
    for officer, why in ((steward, "already"), (master, "Status 2 or lower"), (game.officer("adventurer"), "lord")):
        with pytest.raises(Refusal, match=why):
            act(game, "create-banner-house", officer.id)


def test_banners_cost_twenty_then_ten_then_five_and_each_adds_a_die():
    game = housed()
    house = game.realm.house
    house.resources["power"] = 40
    act(game, "create-banner-house", game.officer("steward").id)
    tied = []
    for target, total in ((house.banners[0].id, 11), (house.banners[0].id, 12), *[("new", 12)] * 3):
        act(game, "uplift-banner-house", target, *faces(total))
        tied.append(house.invested("power"))
    assert tied == [5, 20, 30, 35, 40] and fortunes.pool(game.view(game.realm)).keep == 8


def test_a_disloyal_banner_stays_home_and_then_leaves_with_its_power():
    game = housed()
    before, house = power(game), game.realm.house
    give(game, "banner", "Reed")
    assert power(game) == before + 40
    ties.sway_banners(game, game.realm, house, -3, "Ill luck", "")
    months(game)
    assert power(game) == before and house.banners
    ties.sway_banners(game, game.realm, house, -4, "Ill luck", "")
    assert not house.banners and scores(game) == {"power": 10}
