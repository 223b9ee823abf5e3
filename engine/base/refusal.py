"""The one way in which the game says no."""


class Refusal(Exception):
    """Something cannot be done. The message is a plain sentence that names the cause and the way out."""


class NoRealm(Refusal):
    def __init__(self) -> None:
        super().__init__("You have no realm yet. Found one with /realm found, or ask a player to invite you.")
