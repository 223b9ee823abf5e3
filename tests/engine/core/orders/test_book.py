import pytest

from engine.base.refusal import Refusal
from engine.core.orders.crew import Giver
from engine.handlers import ORDERS
from engine.realms.founding import add_adventurer
from engine.state.orders import Order
from tests.support.worlds import world


def test_an_order_takes_the_best_free_officer_and_then_the_next():
    game = world()
    game.officer("adventurer").skills["command"] = 20
    assert game.order("project", "rouse-populace").order.officer == game.officer("adventurer").id
    game.officer("spymaster").injury = 1
    assert game.order("project", "counter-spy").order.officer == game.officer("marshal").id


def test_an_officer_has_one_order_and_the_refusal_names_it():
    game = world()
    game.order("project", "foster-growth")
    with pytest.raises(Refusal, match="is on Foster Growth"):
        game.order("project", "special-taxes")
    assert len(game.realm.orders) == 1


def test_ordering_again_replaces_the_order_and_says_so():
    game = world()
    game.order("project", "rouse-populace")
    placed = game.order("project", "rouse-populace", officer=game.officer("marshal").id)
    assert placed.replaced == "Rouse Populace"
    assert game.realm.orders == [placed.order]


def test_only_its_player_or_the_gm_commands_an_adventurer():
    game = world()
    mine, theirs = game.officer("adventurer"), add_adventurer(game, game.realm)
    with pytest.raises(Refusal, match="another player's Adventurer"):
        game.order("project", "rouse-populace", officer=theirs.id)
    wanted = Order(kind="project", name="rouse-populace", officer=theirs.id)
    placed = ORDERS.place(game, game.realm, wanted, Giver(is_gm=True))
    with pytest.raises(Refusal, match="another player's Adventurer"):
        game.order("project", "rouse-populace")
    with pytest.raises(Refusal, match="another player's Adventurer"):
        ORDERS.cancel(game, game.realm, placed.order.id, Giver(mine.id))
    assert ORDERS.cancel(game, game.realm, placed.order.id, Giver(theirs.id)) == "Rouse Populace"


def test_an_order_that_can_no_longer_be_done_lapses_and_says_why():
    game = world()
    game.order("project", "foster-growth", repeat=True)
    game.officer("steward").injury = 2
    game.tick()
    (lapsed,) = game.facts("order-lapsed", game.realm)
    assert lapsed["order"] == "Foster Growth"
    assert "injured" in lapsed["why"]
    assert game.realm.orders == []


def test_last_seasons_orders_can_be_given_again_and_a_standing_one_stays():
    game = world()
    game.order("project", "foster-growth")
    game.order("project", "rouse-populace", repeat=True)
    game.tick()
    assert [order.name for order in game.realm.orders] == ["rouse-populace"]
    done = ORDERS.repeat(game, game.realm, Giver(game.officer("adventurer").id))
    placed, refused = done.placed, done.refused
    assert ([one.description for one in placed], refused) == (["Foster Growth"], [])


def test_an_amended_order_shows_which_others_it_upsets():
    game = world()
    game.realm.coin, game.realm.prosperity, game.realm.grain = 0, 0, 500
    loan, festival = game.order("loan", "loan").order, game.order("festival", "festival").order
    placed = ORDERS.amend(game, game.realm, loan.id, Order(kind="project", name="foster-growth"), Giver())
    assert [(upset.now.order, bool(upset.now.lapse)) for upset in placed.after.upsets(placed.before)] == [
        (festival, True)
    ]
