"""Houses to test with. Each helper runs only the House's own steps, so that the rest of the turn moves no figure."""

from engine.gm.additions.house import HOUSE_KINDS
from engine.house import month
from engine.state.steps import Step
from engine.war import armies, hordes
from tests.support.worlds import world


def housed(realms=1, **options):
    """A world whose Houses have 30 of every Resource, and nothing invested."""
    game = world(realms=realms, houses=True, **options)
    for realm in game.realms():
        realm.house.resources = dict.fromkeys(realm.house.resources, 30)
    return game


def months(game, count=1):
    for _ in range(count):
        game.game.date, game.step = game.date.next_month(), Step.HOUSE
        month.run(game)
        game.step = None


def faces(total, keep=4, bonus=1):
    """Dice whose best `keep` come to this total."""
    return [(total + place) // keep for place in range(keep)] + [1] * bonus


def act(game, name, target=None, *dice, amount=None, **details):
    """Orders an action, and takes it next month with these dice."""
    game.order(name, name, target=target, amount=amount, details=details or None)
    game.load("house", *dice)
    months(game)
    game.loaded["house", None].clear()


def give(game, kind, name, target="Aldmark"):
    next(one for one in HOUSE_KINDS if one.label == f"house {kind}").add(game, name, target)


def garrisons(game):
    """The free Military of each of the first realm's strongholds."""
    return [part.amount for province in game.lands() for part in hordes.garrisons(game.view(game.realm), province)]


def scores(game):
    """The Resources that are no longer at 30."""
    return {key: score for key, score in game.realm.house.resources.items() if score != 30}


def last_test(game):
    return game.facts("house-tested")[-1]


def power(game):
    return armies.field_power(game.view(game.realm)).value
