"""A retired realm gives up its ambitions, and has its Renown again when players take it back."""

from engine.ambitions import oaths
from engine.base.model import members_of
from engine.core.play import Play
from engine.state.realm import Realm
from engine.state.renown import Laurels
from engine.state.rival import Rival


def on_retirement(play: Play, was: Realm, rival: Rival) -> None:
    for ambition in list(was.ambitions.values()):
        oaths.drop(play, was, ambition)
    rival.laurels = Laurels.from_data(was)


def on_takeover(play: Play, was: Rival, realm: Realm) -> None:
    for field, value in members_of(was.laurels).items() if was.laurels else ():
        setattr(realm, field, value)
