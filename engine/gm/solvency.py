"""Means for a realm that is not the size of a new one, so that it is solvent from its first season."""

from engine.base.calendar import HARVEST_MONTH
from engine.core.play import Play
from engine.core.view import View
from engine.economy import collect, feed, upkeep
from engine.economy.outlook import SEASONS
from engine.state.forces import Army
from engine.state.realm import Realm
from engine.war import pay


def surplus(view: View) -> int:
    """Over a year, with any grain that the harvest leaves wanting bought in."""
    season = collect.income(view).value - upkeep.upkeep(view).value - pay.upkeep(view).value
    hunger = max(0, SEASONS * feed.appetite(view).value - collect.harvest(view).value)
    return SEASONS * season - upkeep.stipends(view).value - hunger // view.rules.feed.grain_per_coin


def trim(play: Play, realm: Realm, army: Army) -> None:
    """Down to the companies that it can pay, but never to none."""
    while army.companies > 1 and surplus(play.view(realm)) < 0:
        army.companies -= 1


def enrich(play: Play, realm: Realm) -> None:
    """Up to the Prosperity at which it pays its way."""
    while realm.prosperity < 100 and surplus(play.view(realm)) < 0:
        realm.prosperity += 1


def grain_for(view: View, *, spare: int) -> int:
    """Enough to reach the next harvest, with so many seasons to spare."""
    turns = next(turn for turn in range(1, SEASONS + 1) if view.date.next_turn(turn).month == HARVEST_MONTH)
    return feed.appetite(view).value * (turns + spare)
