"""The one gate for all that a realm's players do. It is shut once the realm has fallen, and after an undo."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Concatenate, Generic, ParamSpec, TypeVar

from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.core.record import recording
from engine.state.realm import Realm

P = ParamSpec("P")
T = TypeVar("T", covariant=True)


@dataclass(frozen=True)
class Deed(Generic[P, T]):
    """Something that a realm does between ticks, be it giving an order, answering or disbanding an army.

    It is recorded, to be done again after an undo, so each argument is plain data or a thing in the game with an id.
    """

    do: Callable[Concatenate[Play, Realm, P], T]
    while_locked: bool = False
    recorded: bool = True

    def __call__(self, play: Play, realm: Realm, /, *args: P.args, **kwargs: P.kwargs) -> T:
        check_may_act(realm, while_locked=self.while_locked)
        with recording(play, realm, self.do, args, kwargs) if self.recorded else nullcontext():
            return self.do(play, realm, *args, **kwargs)


@dataclass(frozen=True)
class Verdict(Generic[P, T]):
    """The GM's answer to a question. No gate stops it, but it is given again after an undo as a deed is."""

    do: Callable[Concatenate[Play, P], T]

    def __call__(self, play: Play, /, *args: P.args, **kwargs: P.kwargs) -> T:
        with recording(play, None, self.do, args, kwargs):
            return self.do(play, *args, **kwargs)


def deed(do: Callable[Concatenate[Play, Realm, P], T]) -> Deed[P, T]:
    return Deed(do)


def deed_while_locked(do: Callable[Concatenate[Play, Realm, P], T]) -> Deed[P, T]:
    """For what gains nothing from knowing the dice to come, such as a letter or a new name."""
    return Deed(do, while_locked=True)


def lasting_deed(do: Callable[Concatenate[Play, Realm, P], T]) -> Deed[P, T]:
    """For what an undo leaves as it is, such as a motto, so that it is not done again."""
    return Deed(do, while_locked=True, recorded=False)


def check_may_act(realm: Realm, *, while_locked: bool = False) -> None:
    """A deed asks this by itself. Call it only to refuse ahead of one, as a menu or a draft does."""
    if not realm.standing:
        raise Refusal(f"{realm.name} has fallen. /realm claim shows the ways back in.")
    if realm.orders_locked and not while_locked:
        raise Refusal(
            "Your orders and answers are locked, because the last tick was undone and the same dice will fall. "
            "Ask the GM."
        )
