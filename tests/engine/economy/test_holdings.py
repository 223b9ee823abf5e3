import pytest

from engine.base.refusal import Refusal
from tests.support.economy import act, months
from tests.support.worlds import world


@pytest.mark.parametrize(
    ("holding", "coin", "time", "legitimacy"),
    [
        ("market", 40, 6, 0),
        ("port", 50, 9, 0),
        ("temple", 40, 6, 2),
        ("granary", 30, 3, 0),
        ("academy", 60, 12, 0),
        ("walls", 40, 6, 0),
        ("great-work", 150, 24, 5),
    ],
)
def test_each_holding_has_its_price_and_its_clock(holding, coin, time, legitimacy):
    game = world()
    site = game.lands()[1]
    game.realm.coin, site.coastal = 200, True
    game.order("holding", holding, target=site.id)
    unspent = act(game)
    months(game, time - 1)
    assert (site.holdings, game.realm.coin, unspent) == ([], 200 - coin, 3)
    months(game, 1)
    assert (site.holdings, site.building, game.realm.legitimacy) == ([holding], {}, 50 + legitimacy)


def test_a_holding_needs_room_a_coast_and_to_be_the_first_of_its_kind():
    game = world()
    capital, site = game.lands()[:2]
    site.coastal, site.holdings = False, ["granary"]
    game.order("holding", "walls", target=capital.id)
    act(game)
    game.realm.coin = 100
    for holding, where, why in [("academy", capital, "is full"), ("port", site, "coast"), ("granary", site, "one of")]:
        with pytest.raises(Refusal, match=why):
            game.order("holding", holding, target=where.id)
    assert ("Income", "48", "53") in game.order("holding", "market", target=site.id).preview.changes
    assert site.holdings == ["granary"]
    with pytest.raises(Refusal, match="your other orders come first"):
        game.order("holding", "temple", target=site.id)
