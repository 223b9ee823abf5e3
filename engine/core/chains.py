"""An answer that comes back later, and the storyline that runs from the one to the other."""

from engine.base.optional import look_up
from engine.core import storylines
from engine.core.narration import fill
from engine.core.play import Play
from engine.rules.outcomes import Later
from engine.state.decisions import Scene
from engine.state.domain import Omen
from engine.state.events import only
from engine.state.realm import Realm
from engine.state.storyline import StoryKind, Storyline

MOST_AWAITED = 3  # of one sequel in one realm, so that a sequel which brings itself twice cannot multiply
_TOPIC = "chain:"


def schedule_sequel(play: Play, realm: Realm, later: Later, scene: Scene, title: str, news: str | None) -> None:
    """`news` is the event that told of the deed. Only those who heard it know of the storyline."""
    if sum(omen.sequel == later.sequel for omen in realm.omens) >= MOST_AWAITED:
        return
    story = _storyline(play, realm, title, news)
    if not story.cause:
        officer = look_up(realm.officers, scene.officer)
        story.name = fill(play, realm, scene, later.story) or story.name
        story.cause = fill(play, realm, scene, later.because)
        story.people = [name for name in (scene.person, officer.styled if officer else None) if name]
    delay = play.dice("later", realm.id, later.sequel).d(later.spread + 1) - 1 if later.spread else 0
    due = play.date.next_turn(later.seasons + delay)
    realm.omens.append(Omen(sequel=later.sequel, began=play.today, due=due, scene=scene, cause=news, story=story.id))


def close_finished(play: Play) -> None:
    """A chain is over when nothing more is to come of it, and no question of it is waiting."""
    going_on = {omen.story for realm in play.realms() for omen in realm.omens}
    going_on |= {story.id for each in play.game.decisions.values() if (story := play.story_of(each.cause))}
    for story in play.game.storylines.values():
        if story.topic.startswith(_TOPIC) and story.id not in going_on:
            storylines.close(play, story.id)


def _storyline(play: Play, realm: Realm, title: str, news: str | None) -> Storyline:
    """The one that the deed belongs to already, unless it has readers who did not hear of the deed."""
    heard_by = next((event.audience for event in reversed(play.events) if event.id == news), only(realm.id))
    story = play.story_of(news)
    if story and story.kind is StoryKind.CHAIN and not story.ended and heard_by.covers(story.known):
        return story
    return storylines.open(
        play, StoryKind.CHAIN, title, [realm.id], topic=f"{_TOPIC}{news}", known=heard_by, event=news
    )
