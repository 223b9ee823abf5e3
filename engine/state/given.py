"""What people did between two ticks, kept so that it can be done again after an undo."""

from engine.base.calendar import Date
from engine.state.holder import Saved


class Done(Saved):
    """One deed or ruling."""

    deed: str  # the name of its function
    realm: str | None  # that did it, or that a ruling fell on
    arguments: str  # as JSON
    named: dict[str, tuple[str, int]] = {}  # how to know again what each id in them stood for
    rolls: dict[str, int] = {}  # where the counts stood that chose its dice
    events: list[str] = []  # the first that came of it
    words: str = ""  # what its realm is told if it is lost; written by the undo


class Given(Saved):
    """All that was done on a date that an undo has taken back."""

    date: Date
    done: list[Done] = []
    lasting: list[str] = []  # the ids in it that are older than the undone ticks, and so cannot change their meaning
