"""A ruler stays the same person when a rival becomes a player realm, or the reverse."""

from engine.base.optional import look_up
from engine.core import storylines
from engine.core.play import Play
from engine.state.realm import Realm
from engine.state.rival import Rival


def on_takeover(play: Play, was: Rival, realm: Realm) -> None:
    if ruler := look_up(realm.officers, realm.ruler):
        ruler.character, ruler.byname, ruler.record = was.character, was.byname, was.record


def on_retirement(play: Play, was: Realm, rival: Rival) -> None:
    if ruler := look_up(was.officers, was.ruler):
        trait = look_up(play.rules.traits, ruler.trait)
        rival.character = ruler.character or (trait.character if trait else None)
        rival.byname, rival.record = ruler.byname, ruler.record
    if was.quarrel:
        storylines.close(play, was.quarrel.story)
