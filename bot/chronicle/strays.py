"""News that would puzzle a reader where it lies. A design aims its rival's other moves, and so gathers strays."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.chronicle.telling import tellings
from bot.chronicle.worth import GRAVE
from engine.core.view import View
from engine.people.pretenders import ExileReturned
from engine.rivals import designs
from engine.rivals.move import OpenMove
from engine.rivals.moves.plots import PretenderBacked
from engine.state.events import Event, Local, events_of
from engine.state.storyline import StoryKind, Storyline


def rehomed(news: Sequence[Event], view: View) -> list[Event]:
    """Each stray goes to the feud between the same two, or stands alone. An old pretender is not told as a new."""
    stories = view.storylines
    feuds = {
        frozenset(one.parties): key for key, one in stories.items() if one.kind is StoryKind.FEUD and not one.ended
    }
    returns = {event.cause for event in events_of(ExileReturned, news)}
    placed: dict[str, Event] = {}
    for event in news:
        if event.id in returns and isinstance(event.fact, PretenderBacked):
            continue
        story, cause = stories.get(event.story or ""), placed.get(event.cause or "")
        if not story or story.kind is not StoryKind.DESIGN:
            home = event.story
        elif cause and (tellings()[cause.kind].complete or tellings()[event.kind].remark):
            home = cause.story
        else:
            home = story.id if _belongs(event, story) else feuds.get(frozenset(event.about))
        placed[event.id] = replace(event, story=home)
    return list(placed.values())


def _belongs(event: Event, design: Storyline) -> bool:
    """Its own steps, grave news, a player's words, and wrongs done at the place that it is named for."""
    fact = event.fact
    between = set(design.parties[:2]) == set(event.about)
    there = isinstance(fact, Local) and fact.province in design.name and tellings()[event.kind].tone == "cold"
    own = type(fact).__module__.startswith(designs.__name__)
    grave = event.weight > GRAVE and not isinstance(fact, OpenMove)
    return own or (between and there) or grave or tellings()[event.kind].quoted
