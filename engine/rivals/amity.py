"""Two who have made it up: by a mediator, by amends, or because one gave the other what it asked."""

from engine.base.calendar import Date
from engine.core import memory
from engine.core.play import Play
from engine.rivals import asked
from engine.state.polity import Polity


def make_up(play: Play, one: Polity, other: Polity) -> None:
    asked.note(play, one, f"amity:{other.id}")
    asked.note(play, other, f"amity:{one.id}")


def made_up(play: Play, one: str, other: str) -> Date | None:
    """When they last did."""
    return play.game.asked.get(one, {}).get(f"amity:{other}")


def holds(play: Play, rival: str, other: str) -> bool:
    """Whether it is fresh enough to stay the rival's hand. Any new wrong by the other ends that."""
    since = made_up(play, rival, other)
    if not since or play.date.seasons - since.seasons > play.rules.designing.amity:
        return False
    return not any(one.wrong and one.date > since for one in memory.between(play.game.memories, other, rival))
