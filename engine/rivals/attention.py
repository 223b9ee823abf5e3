"""Seeing to it that each realm has a rival's move in the season that it can see aimed at itself."""

from collections import Counter

from engine.core.play import Play
from engine.rivals import aiming, picking
from engine.rivals.move import RivalTurn
from engine.rivals.moves import makes_sense
from engine.state.realm import Realm
from engine.state.rival import Rival


class Attention:
    """It is made before the season's first move."""

    def __init__(self, play: Play) -> None:
        self.play, self._first_event = play, len(play.events)
        self.turned = picking.picked(play)  # the realm that each rival turns to
        self.drawn = Counter(realm.id for realm in self.turned.values())  # how many rivals turn to each realm
        self.busy = {*self.turned, *(rival.id for rival in play.rivals() if rival.plan or rival.ultimatum)}

    def is_unheard(self, realm: Realm) -> bool:
        """By what the realm can see, or the silence itself would give a hidden plot away."""
        events = self.play.events[self._first_event :]
        seen = (event for event in events if realm.id in event.about and event.audience.includes(realm.id))
        return realm.standing and not any(key in self.play.game.rivals for event in seen for key in event.about)

    def caller(self, realm: Realm) -> Rival | None:
        """The idle neighbour that a matter on the border would draw: the one that has waited longest."""
        play = self.play
        if self.drawn[realm.id] >= play.rules.rival_picking.most:
            return None
        near = (play.game.rivals.get(key) for key in play.game.neighbours(realm) if key not in self.busy)
        idle = [one for one in near if one and not one.scripted]
        idle.sort(key=lambda one: picking.last_turned(one, realm))
        return next((one for one in idle if _has_business(play, one, realm)), None)

    def is_last_chance(self, rival: Rival, realm: Realm, later: list[Rival]) -> bool:
        """Whether the realm will see a move only if this rival makes one to its face."""
        others = (_has_business(self.play, one, realm) for one in later if self.turned.get(one.id) is realm)
        neglected = self.is_unheard(realm) and not any(others) and not self.caller(realm)
        return neglected and _has_business(self.play, rival, realm)


def _has_business(play: Play, rival: Rival, realm: Realm) -> bool:
    """Whether any move that it could make to the realm's face makes sense."""
    moves = (move for move in aiming.open_moves(play.rules, rival.temperament) if move not in rival.forbidden)
    turns = (turn for move in moves for turn in aiming.face_to_face(RivalTurn(play, rival, realm, move)))
    return rival.standing and any(map(makes_sense, turns))
