"""A considered deployment against the marshal's, in battles that are fought with no game around them."""

from collections.abc import Callable, Iterable

from bot.host.simulation.matches import Table
from engine.core.orders.crew import Giver
from engine.core.play import Play
from engine.core.view import View
from engine.handlers import ORDERS
from engine.state.events import events_of
from engine.state.orders import Order
from engine.state.steps import Step
from engine.styles import tactics
from engine.war import aftermath, battles, fronts, hordes, wars

Deployer = Callable[[View], Iterable[Order]]

_ENTHUSIASMS = (40, 70, 100)


def duels(seed: int, deployer: Deployer = tactics.considered) -> list[bool]:
    """Whether it won each. Every battle is fought twice with the same dice, once from each side.

    The realms are two new ones with the same civics and Military and no companies, and the ground is each of their
    provinces that gives its owner no free Military.
    """
    table, results = Table(seed, [None, None]), []
    play, realms = table.play, table.realms
    for enthusiasm in _ENTHUSIASMS:
        play.game.date = play.date.next_turn()  # for other dice
        for realm in realms:
            realm.enthusiasm, realm.armies = enthusiasm, {}
        for attacker, defender in (realms, realms[::-1]):
            view = play.view(defender)
            for key in (key for key in defender.provinces if not hordes.free_military(view, view.land(key)).value):
                results += [_fight(play, attacker.id, key, realm.id, deployer) for realm in realms]
    return results


def _fight(before: Play, attacker: str, province: str, deploying: str, deployer: Deployer) -> bool:
    play = Play(before.game.copied(), before.rules)
    game, land = play.game, play.onlooker().land(province)
    play.step = Step.ACT
    wars.declare(play, game.realms[attacker], game.realms[land.owner or ""])
    game.affairs.attacks = []
    fronts.announce(play, game.realms[attacker], land)
    play.step = None
    for order in deployer(play.view(game.realms[deploying])):
        ORDERS.place(play, game.realms[deploying], order, Giver(None))
    game.date, play.step = play.date.next_turn(), Step.ACT
    battles.run(play)
    (battle,) = events_of(aftermath.Battle, play.events)
    return battle.about[0] == deploying
