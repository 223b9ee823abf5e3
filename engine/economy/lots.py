"""Drawing lots, wherever a place in a list would otherwise decide between realms."""

from engine.core.play import Play


def lot(play: Play, purpose: str, owner: str, *ids: object) -> int:
    """The higher goes first. The die is so large that ties can be ignored."""
    return play.dice(purpose, owner, *ids).d(1_000_000)
