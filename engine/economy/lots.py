"""Drawing lots, wherever a place in a list would otherwise decide between realms."""

from engine.core.play import Play
from engine.state.realm import Realm


def lot(play: Play, purpose: str, owner: str, *ids: object) -> int:
    """The higher goes first. The die is so large that ties can be ignored."""
    return play.dice(purpose, owner, *ids).d(1_000_000)


def realms_by_lot(play: Play, purpose: str) -> list[Realm]:
    return sorted(play.realms(), key=lambda realm: -lot(play, purpose, realm.id))
