"""Games to measure."""

from random import Random

from engine.base.calendar import Span
from engine.core.play import Play
from engine.rules import load_rules
from engine.state.game import Game
from engine.steward import regency
from engine.steward.advice import advise, follow
from engine.steward.plan import Charge
from tests.support.random_player import give_order
from tests.support.worlds import world

ORDERS_EACH = 4


def founded(realms: int) -> Game:
    return world(seed=1, realms=realms).game


def kept_by_the_steward(game: Game, seasons: int) -> Game:
    for _ in range(seasons):
        charges = [Charge(key) for key, realm in game.realms.items() if realm.standing]
        game, _ = regency.tick(game, load_rules(), Span.SEASON, charges)
    return game


def order_as_advised(play: Play) -> None:
    for realm in play.realms():
        follow(play, realm, advise(play.view(realm), Charge(realm.id)))


def with_orders(game: Game) -> Game:
    """The game with four legal orders, of any kinds, waiting in each realm."""
    play = Play(game.copied(), load_rules())
    for realm in play.realms():
        chance = Random(realm.id)
        del realm.orders[ORDERS_EACH:]
        for _ in range(1000):
            if len(realm.orders) < ORDERS_EACH:
                give_order(play, realm, chance)
    return play.game


def described(game: Game) -> str:
    realms = [realm for realm in game.realms.values() if realm.standing]
    return f"{len(realms)} realms, {sum(len(realm.orders) for realm in realms)} orders"
