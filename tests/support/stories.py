"""Short ways to make news and read the storylines that come of it."""

from engine.core import memory
from engine.rivals.moves.pressure import FaithDenounced, RaidersCrossed
from engine.sifting import sift
from engine.state.events import EVERYONE
from engine.state.memory import Did
from engine.state.steps import Step


def stories(game, kind):
    sift(game)
    return [story for story in game.game.storylines.values() if story.kind == kind]


def wait(game, seasons=1):
    """Seasons in which nothing happens."""
    for _ in range(seasons):
        sift(game)
        game.game.date, game.step = game.date.next_turn(), Step.RIVALS
    sift(game)


def raid(game, rival, province):
    realm = game.game.realms["r1"]
    raided = RaidersCrossed(rival=rival.name, ruler=rival.ruler, realm=realm.name, province=province.name)
    event = game.tell(raided, EVERYONE, [rival.id, "r1"])
    memory.remember(game, rival, realm, Did.RAID, f"the raid on {province.name}", event, province=province.id)
    return event


def feud(game, rival, province):
    """Two raids, in different seasons."""
    raid(game, rival, province)
    wait(game, 2)
    raid(game, rival, province)
    return stories(game, "feud")[-1]


def denounce(game, rival, province):
    cast = {"rival": rival.name, "ruler": rival.ruler, "realm": game.realm.name}
    event = game.tell(FaithDenounced(**cast, province=province.name, faith="Faran"), EVERYONE, [rival.id, "r1"])
    memory.remember(game, rival, game.realm, Did.DENUNCIATION, "the preaching", event, province=province.id)
