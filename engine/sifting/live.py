"""Looking among the storylines that everyone knows of and that are still going on."""

from collections.abc import Iterable

from engine.core.known import ruler_of
from engine.core.play import Play
from engine.state.events import Event
from engine.state.storyline import StoryKind, Storyline

MOST_PEOPLE = 8
ASKED = "asked by "  # begins the topic of a storyline that lasts until its question is answered
_ORDINALS = ("Second", "Third", "Fourth", "Fifth", "Sixth")


def going_on(play: Play, kind: StoryKind) -> list[Storyline]:
    """Those that not everyone knows of, too."""
    return [story for story in play.game.storylines.values() if story.kind is kind and not story.ended]


def of_kind(play: Play, kind: StoryKind) -> list[Storyline]:
    return [story for story in going_on(play, kind) if story.known.everyone]


def between(play: Play, kind: StoryKind, pair: Iterable[str]) -> Storyline | None:
    return led_by(of_kind(play, kind), pair)


def led_by(stories: Iterable[Storyline], pair: Iterable[str]) -> Storyline | None:
    both = set(pair)
    return next((story for story in stories if set(story.parties[:2]) == both), None)


def told_in(play: Play, event: Event) -> Storyline | None:
    """The storyline that names this event, unless that was over before it happened."""
    story = play.game.storylines.get(event.story or "")
    return story if story and not (story.ended and story.ended < event.happened) else None


def topic_of(pair: Iterable[str]) -> str:
    return " ".join(sorted(pair))


def rulers(play: Play, parties: Iterable[str]) -> list[str]:
    return [ruler_of(play.game.polity(party)) for party in parties]


def add_people(story: Storyline, *people: str) -> None:
    story.people = list(dict.fromkeys([*story.people, *people]))[:MOST_PEOPLE]


def unused_name(play: Play, title: str) -> str:
    """`The War for Lys` or, while that is remembered, `The Second War for Lys`."""
    names = [title, *(f"The {nth} {title[4:]}" for nth in _ORDINALS if title.startswith("The "))]
    taken = {story.name for story in play.game.storylines.values() if story.name in names and story.known.everyone}
    return next((name for name in names if name not in taken), f"{title}, {play.today.game_year}")
