"""Seeing to it that each realm has a rival's move in the season that it can see aimed at itself."""

from collections.abc import Collection, Iterator

from engine.core.play import Play
from engine.rivals import aiming, picking
from engine.rivals.move import RivalTurn
from engine.rivals.moves import makes_sense
from engine.state.events import Event
from engine.state.realm import Realm
from engine.state.rival import Rival


def has_heard(play: Play, realm: Realm, events: list[Event]) -> bool:
    """By what the realm can see, or the silence itself would give a hidden plot away."""
    heard = (event for event in events if realm.id in event.about and event.audience.includes(realm.id))
    return any(key in play.game.rivals for event in heard for key in event.about)


def has_business(play: Play, rival: Rival, realm: Realm) -> bool:
    """Whether any move that it could make to the realm's face makes sense."""
    moves = (move for move in play.rules.temperaments[rival.temperament].moves if move not in rival.forbidden)
    turns = (turn for move in moves for turn in aiming.face_to_face(RivalTurn(play, rival, realm, move)))
    return rival.standing and any(map(makes_sense, turns))


def callers(play: Play, realm: Realm, busy: Collection[str]) -> Iterator[Rival]:
    """The idle neighbours that a matter on the border could draw, the one that has waited longest first."""
    near = play.game.neighbours(realm)
    idle = [one for one in play.rivals() if one.id in near and one.id not in busy and not one.scripted]
    idle.sort(key=lambda one: picking.last_turned(one, realm))
    return (one for one in idle if has_business(play, one, realm))
