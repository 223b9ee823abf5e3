"""What the rivals' dealings need when one of them becomes a player realm, or the reverse."""

from engine.core.play import Play
from engine.rivals.designs import ending
from engine.rivals.designs.scheme import scheme_of
from engine.state.decisions import MoveTerms
from engine.state.realm import Realm
from engine.state.rival import Rival


def on_takeover(play: Play, was: Rival, realm: Realm) -> None:
    """What it demanded or designed as a rival lapses, since its players did not ask it."""
    if scheme := scheme_of(play, was):
        ending.drop(scheme, "under new counsel")
    play.game.decisions = {
        key: one
        for key, one in play.game.decisions.items()
        if not (isinstance(one.terms, MoveTerms) and one.scene.other == realm.id)
    }


def on_retirement(play: Play, was: Realm, rival: Rival) -> None:
    for other in play.rivals():
        other.plots = [key for key in other.plots if key in play.game.threads]
