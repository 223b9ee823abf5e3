"""A thread is a storyline, unless it is part of a greater one, as raiders are of a feud."""

from collections.abc import Sequence

from engine.base.calendar import Date
from engine.base.optional import look_up
from engine.core import narration, storylines
from engine.core.outcomes import ThreadClosed, kind_of, known_row
from engine.core.play import Play
from engine.economy.provinces import Seceded
from engine.sifting import live
from engine.state.events import EVERYONE, Event, Fact, only
from engine.state.storyline import StoryKind, Storyline
from engine.state.thread import Thread
from engine.story.events import SettlementEvent
from engine.story.threads import ThreadEnded
from engine.world import naming

_TAKE_ITS_WORDS = (StoryKind.THREAD, StoryKind.FEUD, StoryKind.LIFE)


class Introduced(Fact, weight=5):
    person: str
    told: str


class CameAgain(Fact, weight=5):
    realm: str
    each: str
    nth: int
    last: str  # who was at the heart of the one before, if anyone
    last_began: Date


class TroubleOver(Fact, weight=4):
    """Said of a thread whose own last words reached only its realm, so that its story has an end."""

    trouble: str
    outcome: str


def follow(play: Play, news: Sequence[Event]) -> None:
    """`news` holds the private too."""
    for event in news:
        story = play.story_of(event.id) if isinstance(event.fact, (ThreadClosed, ThreadEnded)) else None
        if story and story.kind in _TAKE_ITS_WORDS:
            story.watch = ""
    for _, thread in sorted(play.game.threads.items()):
        if not thread.hidden and thread.story not in play.game.storylines:
            thread.story = _place(play, thread).id
    for event in news:
        if isinstance(event.fact, SettlementEvent) and event.audience.everyone and not event.story:
            _place_trouble(play, event, event.fact.province)
    running = {thread.story for thread in play.game.threads.values()}
    for story in live.going_on(play, StoryKind.THREAD):
        if story.id not in running:
            _end(play, story, [event for event in news if play.story_of(event.id) is story])


def _place(play: Play, thread: Thread) -> Storyline:
    realm, words = play.game.realms[thread.realm], kind_of(play.rules, thread).story
    stranger = "$person" in words.title and not thread.scene.person
    if stranger:
        dice = play.dice("stranger", realm.id, thread.id)
        met = (person for story in play.onlooker().storylines.values() for person in story.people)
        name = naming.person_name(play, dice, [*naming.people_in_play(play), *met], realm.culture)
        thread.scene = thread.scene.altered(person=name)

    def filled(line: str) -> str:
        return narration.fill(play, realm, thread.scene, line) if line else ""

    public, story = known_row(play.rules, thread) is not None, play.story_of(thread.cause)
    if not (story and story.known.everyone and not story.ended and story.kind is not StoryKind.THREAD):
        story = _resumed(play, thread) or storylines.open(
            play,
            StoryKind.THREAD,
            live.unused_name(play, filled(words.title) or thread.name),
            [realm.id],
            topic=f"{realm.id} {thread.kind}" if public else "",
            cause=filled(words.cause),
            known=EVERYONE if public else only(realm.id),
            event=thread.cause,
        )
        story.began = min(story.began, thread.opened) if thread.opened < play.date else story.began
    if story.known.everyone == public and story.kind in _TAKE_ITS_WORDS:
        story.stake = story.stake or filled(words.stake)
        if words.watch:
            story.watch = filled(
                narration.news(play, words.watch) if public else narration.aside(play, realm, words.watch)
            )
    if public and (person := thread.scene.person):
        live.add_people(story, person)
        if stranger and words.meet:
            met_at = Introduced(person=person, told=filled(narration.news(play, words.meet)))
            play.tell(met_at, EVERYONE, [realm.id], thread.cause, story=story.id)
    known = any(exile.name == thread.scene.person for exile in realm.exiles.values())
    if story.kind is StoryKind.THREAD and words.each and story.nth > 1 and not known:
        _recall(play, story, words.each, thread.cause)
    return story


def _resumed(play: Play, thread: Thread) -> Storyline | None:
    """The same person at the head of the same trouble carries on their own story."""
    alike = storylines.on_topic(play, StoryKind.THREAD, f"{thread.realm} {thread.kind}")
    story = next((one for one in alike if one.people[:1] == [thread.scene.person]), None)
    if story:
        story.ended, story.outcome = None, ""
        if thread.cause:
            play.join(story, thread.cause)
    return story


def _recall(play: Play, story: Storyline, each: str, cause: str | None) -> None:
    before = [one for one in storylines.on_topic(play, story.kind, story.topic) if one is not story]
    last, realm = max(before, key=lambda one: one.nth), play.game.polity(story.parties[0])
    again = CameAgain(realm=realm.name, each=each, nth=story.nth, last="".join(last.people[:1]), last_began=last.began)
    play.tell(again, EVERYONE, [realm.id], cause, story=story.id)


def _place_trouble(play: Play, event: Event, province: str) -> None:
    """What befalls a troubled province belongs to the war or the thread that troubles it."""
    realm = play.game.polity(event.about[0])
    for land in (land for land in play.game.lands(realm) if land.name == province):
        war = play.game.affairs.war_between(realm.id, land.occupier or land.besieger)
        threads = (one for one in play.game.threads.values() if one.scene.province == land.id)
        keys = [war.story if war else None, *(one.story for one in threads if known_row(play.rules, one))]
        if story := next(filter(None, (look_up(play.game.storylines, key) for key in keys)), None):
            play.join(story, event.id)


def _end(play: Play, story: Storyline, news: list[Event]) -> None:
    realm = play.game.polity(story.parties[0])
    last = next((one for one in reversed(news) if isinstance(one.fact, Seceded | ThreadEnded | ThreadClosed)), None)
    match last and last.fact:
        case Seceded(province=province, rival=rival):
            outcome = f"{realm.name} lost {province}, which became {rival}."
        case ThreadEnded():
            outcome = f"{realm.name} did not stop {story.people[0] if story.people else 'it'} in time."
        case ThreadClosed(told=told) if told:
            outcome = f"{realm.name} {f'sent {story.people[0]} packing' if story.people else 'put an end to it'}."
        case _:
            outcome = ""
    if outcome and story.known.everyone and not any(one.audience.everyone for one in news):
        play.tell(TroubleOver(trouble=story.name, outcome=outcome), EVERYONE, [realm.id], story=story.id)
    storylines.close(play, story.id, outcome)
