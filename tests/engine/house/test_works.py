from engine.economy.provinces import transfer
from tests.support.houses import garrisons, give, housed, months, scores


def test_holdings_go_with_their_province_and_take_their_points():
    game = housed()
    far = game.lands()[1]
    give(game, "defense holding", "Tower", far.name)
    give(game, "community", "Hamlet", far.name)
    transfer(game, far, game.rivals()[0], "War")
    months(game)
    assert scores(game) == {"defense": 20, "lands": 20} and game.realm.house.assets == garrisons(game) == []
