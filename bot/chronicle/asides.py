"""What a reader needs beside a piece of news: why it was done, and who in it is no more."""

from collections.abc import Collection

from engine.base.phrases import capitalised, listed
from engine.core.view import View
from engine.state.events import Event
from engine.state.memory import Did
from engine.state.storyline import StoryKind

REASONS = (
    "{Reason}.",
    "The reason was not far to seek: {reason}.",
    "The reason was no secret: {reason}.",
    "It was common talk that {reason}.",
)
# A demand, a sermon or a price war says what it is for.
_UNEXPLAINED = (Did.RAID, Did.PLOT, Did.BROKEN_PACT, Did.CONQUEST)


def reason_for(event: Event, view: View) -> str:
    """Of a wrong that starts a quarrel, unless it serves a design whose aim is known."""
    story = view.storylines.get(event.story or "")
    whys = (one.why for one in view.memories if one.cause == event.id and one.did in _UNEXPLAINED)
    return "" if story and story.kind is StoryKind.DESIGN and story.aim else next(whys, "").removeprefix("because ")


def explained(phrasing: str, reason: str) -> str:
    return phrasing.format(reason=reason, Reason=capitalised(reason))


def on_the_fallen(event: Event, view: View, fallen: Collection[str]) -> str:
    names = listed(view.names[key] for key in event.about if key in fallen)
    return names and f"By then there was no more {names}."
