"""An answer that comes back later, and the storyline that runs from the one to the other."""

from engine.core import storylines
from engine.core.narration import fill
from engine.core.play import Play
from engine.rules.outcomes import Later
from engine.state.decisions import Scene
from engine.state.domain import Omen
from engine.state.events import only
from engine.state.realm import Realm
from engine.state.storyline import StoryKind, Storyline

MOST_AWAITED = 3  # of one sequel in one realm, or a sequel that brings itself twice would double without end


def set_in_train(play: Play, realm: Realm, later: Later, scene: Scene, title: str, news: str | None) -> None:
    """`news` is the event that told of the deed. Only those who heard it know of the storyline."""
    if sum(omen.sequel == later.sequel for omen in realm.omens) >= MOST_AWAITED:
        return
    story = play.story_of(news)
    if not story or story.kind is not StoryKind.CHAIN or story.ended:
        story = _open(play, realm, later, scene, title, news)
    delay = play.dice("later", realm.id, later.sequel).d(later.spread + 1) - 1 if later.spread else 0
    due = play.date.next_turn(later.seasons + delay)
    realm.omens.append(Omen(sequel=later.sequel, began=play.today, due=due, scene=scene, cause=news, story=story.id))


def close_finished(play: Play) -> None:
    """A chain is over when nothing more is to come of it, and no question of it is waiting."""
    going_on = {omen.story for realm in play.realms() for omen in realm.omens}
    going_on |= {story.id for each in play.game.decisions.values() if (story := play.story_of(each.cause))}
    for story in play.game.storylines.values():
        if story.kind is StoryKind.CHAIN and story.id not in going_on:
            storylines.close(play, story.id)


def _open(play: Play, realm: Realm, later: Later, scene: Scene, title: str, news: str | None) -> Storyline:
    told = next((event for event in reversed(play.events) if event.id == news), None)
    officer = realm.officers.get(scene.officer or "")
    return storylines.open(
        play,
        StoryKind.CHAIN,
        fill(play, realm, scene, later.story) or title,
        [realm.id],
        people=filter(None, (scene.person, officer.styled if officer else None)),
        cause=fill(play, realm, scene, later.because),
        known=told.audience if told else only(realm.id),
        event=news,
    )
