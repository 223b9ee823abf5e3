"""What was ordered and answered on a date that an undo has taken back, kept until the game comes to it again."""

from engine.base.calendar import Date
from engine.state.holder import Saved
from engine.state.orders import Order


class GivenAnswer(Saved):
    """A decision is known by its title, since its id may differ the second time."""

    by: str | None  # a realm, or none for the GM
    title: str
    answer: str
    in_words: bool = False  # or else `answer` is an option's label


class Given(Saved):
    date: Date
    orders: dict[str, list[Order]] = {}  # by realm
    answers: list[GivenAnswer] = []
