"""The one way in which the game says no."""


class Refusal(Exception):
    """Something cannot be done. The message is a plain sentence that names the cause and the way out."""
