"""A House's month: what it has lost, what is being built, and its one action."""

from engine.core.orders.steps import attempt
from engine.core.play import Play
from engine.house import books, granting, works
from engine.house.actions import QUEUE
from engine.state.house import House
from engine.state.realm import Realm


def run(play: Play) -> None:
    for realm in play.realms():
        granting.endow(play, realm)  # An imported game may have the setting and no Houses.
    works.write_off(play)
    for realm, house in books.houses(play):
        for site in house.sites:
            works.build(play, realm, house, site)
    # Two Houses may want the same land, or war on each other, so the dice say who goes first.
    for realm, house in sorted(books.houses(play), key=lambda one: play.dice("house precedence", one[0].id).d(10**6)):
        _act(play, realm, house)
    works.write_off(play)


def _act(play: Play, realm: Realm, house: House) -> None:
    """An order that lapses, or must still wait, leaves the month to the next."""
    for order in QUEUE.queued(play.view(realm)):
        ready = QUEUE.opens(play.view(realm), order, play.date, house.last) <= play.date
        if ready and attempt(play, realm, QUEUE.actions[order.kind], order):
            return
