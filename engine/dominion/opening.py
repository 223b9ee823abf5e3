"""The figures that a new realm's first season starts from."""

from engine.dominion.collect import income
from engine.dominion.stability import resting_unrest
from engine.play import Play
from engine.state.economy import FULFILLED
from engine.state.realm import Realm


def open_books(play: Play, realm: Realm) -> None:
    view = play.view(realm)
    realm.needs = dict.fromkeys(play.rules.needs, FULFILLED)
    for province in view.provinces:
        province.unrest = resting_unrest(view, province).value
    realm.last_collect = income(view).value
