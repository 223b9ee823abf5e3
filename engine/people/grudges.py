"""A grudge becomes a storyline once it has had something to do with public news, such as a bribe."""

from engine.core import storylines
from engine.core.play import Play
from engine.sifting import live
from engine.state.events import events_of
from engine.state.storyline import StoryKind
from engine.story.service import GrudgeRecalled

_TOPIC = "grudge of "


def follow(play: Play) -> None:
    for event in events_of(GrudgeRecalled, play.unsifted):
        if event.story or not event.cause:
            continue
        name = event.fact.officer
        if story := storylines.find(play, StoryKind.LIFE, topic := f"{_TOPIC}{event.about[0]} {name}"):
            play.join(story, event.cause)
        else:
            title = live.unused_name(play, f"The Grudge of {name}")
            storylines.open(play, StoryKind.LIFE, title, event.about, topic=topic, people=[name], event=event.cause)
    if play.date.ends_year:  # Only then, so that its close does not tell when amends were made.
        _close_the_forgiven(play)


def _close_the_forgiven(play: Play) -> None:
    nursed = {f"{_TOPIC}{realm.id} {aide.name}" for realm in play.realms() for aide in realm.aides if aide.grudge}
    for story in live.of_kind(play, StoryKind.LIFE):
        if story.topic.startswith(_TOPIC) and story.topic not in nursed:
            storylines.close(play, story.id)
