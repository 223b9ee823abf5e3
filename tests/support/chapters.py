"""Short ways to play one Chapter, without the rest of the seasonal turn."""

from engine import turn
from engine.core.orders.steps import remember
from engine.court import advantages
from engine.state.steps import Step
from tests.support.worlds import world


def plain_world(**options):
    """Two realms with no civics, whose provinces are all Undeveloped and of their own culture and religion."""
    game = world(realms=2, **options)
    for realm in game.realms():
        realm.civics = []
        for province in game.lands(realm):
            province.type, province.culture, province.religion = "undeveloped", realm.culture, realm.religion
    return game


def chapter(game, count=1):
    """Run the court's own part of the Act step, on the date of the next seasonal turn."""
    for _ in range(count):
        game.game.date, game.step = game.date.next_turn(), Step.ACT
        remember(game)
        for step in turn.SEASONAL[Step.ACT]:
            if step.__module__.startswith("engine.court"):
                step(game)
        game.step = None


def roll_for(dos, target):
    """The highest roll that makes so many DoS."""
    return target - 10 * (dos - 1) if dos else 100


def attempt(game, kind, name, dos, realm=None, **fields):
    """Give an order whose test will make so many DoS, and return the target that is shown for it."""
    target = game.order(kind, name, realm, **fields).preview.odds.target
    game.load(name if kind in ("project", "downtime") else kind, roll_for(dos, target), owner=realm or game.realm)
    return target


def play_card(game, key, use):
    game.realm.advantages[key] = game.realm.advantages.get(key, 0) + 1
    advantages.play_card(game, game.realm, key, use)


def rolls(game, what):
    """Aldmark's tests so far whose description starts with these words."""
    return [test for test in game.facts("tested", game.realm) if test["what"].startswith(what)]
