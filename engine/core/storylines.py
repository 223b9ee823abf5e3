"""Opening, finding and closing storylines. `Play.tell` joins events to them."""

from collections.abc import Iterable
from itertools import count
from zlib import crc32

from engine.core.play import Play
from engine.state.events import EVERYONE, Audience
from engine.state.storyline import StoryKind, Storyline

REMEMBERED_FOR = 16  # seasons after its end


def open(
    play: Play,
    kind: StoryKind,
    name: str,
    parties: Iterable[str],
    *,
    topic: str = "",
    people: Iterable[str] = (),
    aim: str = "",
    cause: str = "",
    stake: str = "",
    watch: str = "",
    follows: str | None = None,
    known: Audience = EVERYONE,
    event: str | None = None,
) -> Storyline:
    """Begin a storyline. `event` is its first, if that has been told already.

    Unless it `follows` another, it follows the one that `event` belonged to, or else the last on its topic.
    """
    parties = list(parties)
    alike = [story for story in on_topic(play, kind, topic) if story.known.covers(known)] if topic else []
    last = max(alike, key=lambda story: (story.nth, story.began), default=None)
    source = play.story_of(event)
    before = source if source and (source.known.covers(known) or not last) else last
    story = Storyline(
        id=_new_id(play, f"{kind} {name} {parties}"),
        kind=kind,
        name=name,
        parties=parties,
        people=list(people),
        aim=aim,
        cause=cause,
        stake=stake,
        watch=watch,
        follows=follows or (before.id if before else None),
        nth=last.nth + 1 if last else 1,
        began=play.today,
        stirred=play.today,
        known=known,
        topic=topic,
    )
    play.game.storylines[story.id] = story
    if event:
        play.join(story, event)
    return story


def on_topic(play: Play, kind: StoryKind, topic: str) -> list[Storyline]:
    """The ended too, while they are remembered."""
    return [story for story in play.game.storylines.values() if story.topic == topic and story.kind is kind]


def find(play: Play, kind: StoryKind, topic: str) -> Storyline | None:
    """The one on this topic that is still going on."""
    return next((story for story in on_topic(play, kind, topic) if not story.ended), None)


def close(play: Play, story_id: str | None, outcome: str = "") -> None:
    """End a storyline, if it is still going on. Its last events may be told before or after."""
    story = play.game.storylines.get(story_id or "")
    if story and not story.ended:
        story.ended, story.outcome, story.watch = play.today, outcome, ""


def reveal(play: Play, story_id: str | None, to: Audience = EVERYONE) -> None:
    """Let more readers know of a storyline. What they heard before stays unconnected with it."""
    if story := play.game.storylines.get(story_id or ""):
        realms = tuple(dict.fromkeys((*story.known.realms, *to.realms)))
        story.known = EVERYONE if to.everyone or story.known.everyone else Audience(realms=realms)


def forget_the_old(play: Play) -> None:
    for story in list(play.game.storylines.values()):
        if story.ended and play.date.seasons - story.ended.seasons > REMEMBERED_FOR:
            del play.game.storylines[story.id]


def _new_id(play: Play, words: str) -> str:
    """Made from what its readers know, since a running number would tell how many secret ones there have been."""
    ids = (f"s{crc32(f'{play.today} {words} {attempt}'.encode()):08x}" for attempt in count())
    return next(key for key in ids if key not in play.game.storylines)
