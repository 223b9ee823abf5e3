"""A realm's own stories: its great works, its successions, and the events that wait for its answer."""

from collections.abc import Sequence

from engine.core import storylines
from engine.core.play import Play
from engine.estate.revolt import LordOverthrown, PeasantsCrushed, PeasantsRose
from engine.rivals.rulers import RivalSucceeded
from engine.sifting import live
from engine.state.events import Event
from engine.state.realm import Realm
from engine.state.storyline import StoryKind
from engine.story.events import RealmEvent, Sequel
from engine.story.mortality import HeirSucceeded, RulerDied, ThroneSeized
from engine.story.service import HeroDeserted

_SUCCESSION, _PEASANTS = "succession in ", "peasants of "
_TOPICS = (live.ASKED, _SUCCESSION, _PEASANTS)


def read(play: Play, event: Event) -> None:
    match event.fact:
        case RulerDied(ruler=late):
            _succession(play, event, late)
        case RivalSucceeded(ruler=late, heir=heir):
            _succession(play, event, late, heir)
        case HeirSucceeded(ruler=heir) | ThroneSeized(ruler=heir) if story := live.told_in(play, event):
            live.add_people(story, heir)
        case HeroDeserted() as hero:
            _desertion(play, event, hero)
        case PeasantsRose(realm=realm, ruler=lord):
            name, topic = live.unused_name(play, f"The Peasants' Revolt in {realm}"), _PEASANTS + event.about[0]
            stake = f"the estate of {lord}"
            storylines.open(
                play, StoryKind.CHAIN, name, event.about, topic=topic, people=[lord], stake=stake, event=event.id
            )
        case PeasantsCrushed(ruler=lord) | LordOverthrown(ruler=lord) as fact:
            if revolt := storylines.find(play, StoryKind.CHAIN, _PEASANTS + event.about[0]):
                play.join(revolt, event.id)
                fate = "crushed it" if isinstance(fact, PeasantsCrushed) else "lost the estate"
                storylines.close(play, revolt.id, f"{lord} {fate}.")


def review(play: Play, news: Sequence[Event]) -> None:
    _follow_works(play)
    game = play.game
    asking = {one.cause for one in game.decisions.values() if one.public}
    for event in news:
        if event.id in asking and isinstance(event.fact, RealmEvent | Sequel) and not live.told_in(play, event):
            name = event.fact.title
            storylines.open(play, StoryKind.CHAIN, name, event.about, topic=live.ASKED + event.id, event=event.id)
    unanswered = {f"{live.ASKED}{one.cause}" for one in game.decisions.values()}
    own = [story for story in game.storylines.values() if not story.ended and story.topic.startswith(_TOPICS)]
    if not (due := [story for story in own if story.topic not in unanswered]):
        return
    pending = asking | {omen.cause for realm in game.realms.values() for omen in realm.omens}
    troubled = {thread.story for thread in game.threads.values()}
    waiting = troubled | {story.id for story in map(play.story_of, pending) if story}
    for story in (story for story in due if story.id not in waiting):
        lord = game.realms.get(story.parties[0])
        if story.topic.startswith(live.ASKED) or (story.topic.startswith(_PEASANTS) and not (lord and lord.estate)):
            storylines.close(play, story.id)
        elif story.topic.startswith(_SUCCESSION):
            realm = play.onlooker().polity(story.parties[0])
            storylines.close(play, story.id, f"{realm.ruler} succeeded {story.people[0]} in {realm.name}.")


def _succession(play: Play, event: Event, *people: str) -> None:
    realm = play.game.polity(event.about[0])
    storylines.open(
        play,
        StoryKind.LIFE,
        live.unused_name(play, f"The Succession in {realm.name}"),
        [realm.id],
        topic=_SUCCESSION + realm.id,
        people=people,
        cause=f"with the death of {people[0]}",
        event=event.id,
    )


def _desertion(play: Play, event: Event, hero: HeroDeserted) -> None:
    """It takes in the news of their going and of their grudge."""
    name = live.unused_name(play, f"The Desertion of {hero.name} {hero.byname}")
    story = storylines.open(play, StoryKind.LIFE, name, event.about, people=[hero.officer])
    for one in play.unsifted:
        if one.audience.everyone and event.cause in (one.id, one.cause):
            play.join(story, one.id)
    storylines.close(play, story.id, f"{hero.officer} deserted {hero.realm}.")


def _follow_works(play: Play) -> None:
    under_way = {f"{realm.id} {key}": (realm, key) for realm in play.realms() for key in realm.begun}
    for story in live.of_kind(play, StoryKind.WORK):
        if not under_way.pop(story.topic, None):
            owner, _, key = story.topic.partition(" ")
            if realm := play.game.realms.get(owner):
                done = "finished it" if key in realm.constructions else "left it unfinished"
                storylines.close(play, story.id, f"{realm.name} {done}.")
            elif owner in play.game.rivals:  # It has been retired.
                storylines.close(play, story.id, "It was left unfinished.")
    for topic, (realm, key) in under_way.items():
        _begin_work(play, realm, key, topic)


def _begin_work(play: Play, realm: Realm, key: str, topic: str) -> None:
    work, begun = play.rules.constructions[key].name, realm.begun[key]
    story = storylines.open(
        play,
        StoryKind.WORK,
        live.unused_name(play, f"The {work} {'in' if ' of ' in work else 'of'} {realm.name}"),
        [realm.id],
        topic=topic,
        people=[begun.officer],
        aim=f"raise the {work}",
        event=begun.event,
    )
    story.began = begun.date
