"""What every kind of thing that the GM adds or removes has in common."""

from abc import ABC, abstractmethod

from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.gm import targets
from engine.gm.entries import tell_keeper
from engine.state.events import Fact
from engine.state.holder import Holder
from engine.state.realm import Realm

MOST_OF_A_KIND = 100  # in one realm


class Granted(Fact):
    holder_name: str
    thing: str
    added: bool


class Kind(ABC):
    """One kind of thing for `/gm add` and `/gm remove`. Names and targets are as typed."""

    label: str
    targets: tuple[type[Holder], ...] = (Realm,)
    is_unique = False  # whether one that is removed is gone for good

    @property
    def adds(self) -> bool:
        return True

    def addable(self, play: Play, target: str | None) -> list[str]:
        return []

    def removable(self, play: Play, target: str | None) -> list[str]:
        return []

    def known(self, play: Play) -> list[str]:
        """For a kind that makes a new thing of any name that it does not know: those that it does."""
        return []

    @abstractmethod
    def add(self, play: Play, name: str, target: str | None) -> None: ...

    @abstractmethod
    def remove(self, play: Play, name: str, target: str | None) -> None: ...


def tell_granted(play: Play, holder: Holder, thing: str, *, added: bool) -> None:
    tell_keeper(play, holder, Granted(holder_name=holder.name, thing=thing, added=added))


def realm_meant(play: Play, target: str | None) -> Realm:
    """With one realm in the game, there is no need to name it."""
    if not target and len(play.game.realms) != 1:
        raise Refusal("Name the realm, in target.")
    return targets.find_realm(play.game, target) if target else next(iter(play.game.realms.values()))
