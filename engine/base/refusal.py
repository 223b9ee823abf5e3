"""The one way in which the game says no."""

from collections.abc import Callable
from typing import TypeVarTuple

Args = TypeVarTuple("Args")


class Refusal(Exception):
    """Something cannot be done. The message is a plain sentence that names the cause and the way out."""


class NoRealm(Refusal):
    def __init__(self) -> None:
        super().__init__("You have no realm yet. Found one with /realm found, or ask a player to invite you.")


def passes(check: Callable[[*Args], object], *args: *Args) -> bool:
    """Whether a check raises no `Refusal`, for a caller that has no use for the reason."""
    try:
        check(*args)
    except Refusal:
        return False
    return True
