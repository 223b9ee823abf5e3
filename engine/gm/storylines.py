"""The GM renames a storyline, or ends a feud."""

from engine.base import names
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.sifting import feuds
from engine.state.storyline import StoryKind, Storyline


def going_on(play: Play) -> list[Storyline]:
    """The secret ones too, and the latest to have news first."""
    stories = (story for story in play.game.storylines.values() if not story.ended)
    return sorted(stories, key=lambda story: story.stirred, reverse=True)


def steer(play: Play, typed: str, name: str | None, ending: str | None) -> Storyline:
    stories = {story.id: story for story in going_on(play)}
    story = stories.get(typed) or stories[names.match(typed, {key: one.name for key, one in stories.items()}, "story")]
    if ending and story.kind is not StoryKind.FEUD:
        raise Refusal(f"Only a feud can be ended in words. “{story.name}” ends when what it tells of does.")
    if name:
        story.name = names.new_name(name)
    if ending:
        words = names.free_text(ending)
        feuds.end(play, story, words if words.endswith((".", "!", "?")) else f"{words}.")
    return story
