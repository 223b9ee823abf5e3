"""Ambitions of a chosen kind, for tests."""

from engine.ambitions import oaths, offers, review
from engine.base.dice import Dice
from engine.state.steps import Step


def offer(game, key, realm=None, given=None):
    """Makes the row the realm's only offer."""
    realm = realm or game.realm
    aim = next(offers.shapes(game, realm, key, Dice(0), given))
    aim.id = game.game.new_id(realm.id, "aim")
    realm.aims = [aim]
    return aim


def take(game, key, realm=None, given=None, sworn=False):
    realm = realm or game.realm
    return oaths.choose(game, realm, offer(game, key, realm, given).id, sworn=sworn)


def turns(game, count=1):
    """Seasonal turns at which nothing happens but the review."""
    for _ in range(count):
        game.game.date, game.step = game.date.next_turn(), Step.RENOWN
        review.run(game)
        game.step = None


def fates(realm):
    return [(past.row, past.fate.value, past.renown) for past in realm.past_ambitions]
