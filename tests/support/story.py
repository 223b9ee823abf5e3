"""Games that stand at one step of the turn, and short ways to move them on."""

from engine.base.calendar import Date
from engine.core.orders.crew import Giver
from engine.state.steps import Step
from engine.story import family
from tests.support.worlds import world

GM = Giver(is_gm=True)


def at_the_year_tick():
    game = world()
    game.game.date, game.step = Date(1542, 2), Step.AGING
    game.realm.last_collect = 48
    for officer in game.realm.officers.values():
        officer.age = 25
    return game


def wed(game):
    return family.marry_at_home(game, game.realm, game.officer("adventurer"), "clergy", GM, "Ysolde")


def at_the_domain_step():
    game = world()
    game.game.date, game.step = Date(1541, 5), Step.DOMAIN
    game.realm.last_collect = 48
    return game


def next_turn(game):
    game.game.date = game.date.next_turn()
