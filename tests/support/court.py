"""Short ways to run a Project."""

from engine.court.projects import PROJECTS
from engine.state.orders import Order
from tests.support.chapters import attempt, chapter, plain_world


def court():
    """Every officer has 89 in everything, so that a main skill tests at 99 and any number of DoS can be rolled."""
    game = plain_world()
    for realm in game.realms():
        for officer in realm.officers.values():
            officer.characteristics = dict.fromkeys(officer.characteristics, 89)
    return game


def run(game, name, dos, **fields):
    attempt(game, "project", name, dos, **fields)
    chapter(game)


def target_of(game, name, target=None):
    return PROJECTS.odds(
        game.view(game.realm), Order(kind="project", name=name, target=target), game.officer("spymaster")
    )
