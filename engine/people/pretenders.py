"""Whoever leads a claim or a revolt is introduced: a newcomer with a trait, a want and a backer, or an old enemy."""

from engine.base.calendar import Date
from engine.base.optional import look_up
from engine.core import outcomes
from engine.core.play import Play
from engine.people import wants
from engine.sifting.live import add_people
from engine.state.events import EVERYONE, Fact
from engine.state.people import Exile
from engine.state.realm import Realm
from engine.state.thread import Thread
from engine.story import service
from engine.world import naming


class PretenderKnown(Fact, weight=7):
    realm: str
    person: str
    trait: str
    want: str
    backer: str
    named: bool  # whether the table has heard the name already
    forerunner: str


class ExileReturned(Fact, weight=7):
    realm: str
    person: str
    pretender: bool
    left: Date
    host: str
    grudge: str
    want: str


def introduce(play: Play) -> None:
    """Run once the month's threads have their storylines."""
    rule = play.rules.comebacks
    for realm in play.realms():
        led = {exile.thread for exile in realm.exiles.values()}
        for thread in outcomes.threads_of(play, realm):
            if thread.hidden or thread.id in led or thread.kind not in (*rule.claims, *rule.revolts, rule.rising):
                continue
            idle = (each for each in realm.exiles.values() if not each.thread)
            if exile := next((each for each in idle if each.name == thread.scene.person), None):
                _return(play, realm, exile, thread)
            elif thread.kind in rule.claims:
                _appear(play, realm, thread)


def _appear(play: Play, realm: Realm, thread: Thread) -> None:
    dice, earlier = play.dice("pretender", realm.id, thread.id), list(realm.exiles.values())
    named = thread.scene.person
    name = named or naming.person_name(play, dice, naming.people_in_play(play), realm.culture)
    exile = Exile(id=play.game.new_id(realm.id, "x"), name=name, realm=realm.id, pretender=True, since=play.date)
    exile.trait = wants.draw_trait(play, dice, earlier)
    service.remember(play, realm, exile)
    want = _take_the_lead(play, realm, exile, thread)
    forerunners = sorted((each for each in earlier if each.pretender), key=lambda each: each.since)
    if (story := look_up(play.game.storylines, thread.story)) and story.nth > 1:
        del forerunners[-1:]  # The storyline has just recalled that one.
    known = PretenderKnown(
        realm=realm.name,
        person=name,
        trait=play.rules.traits[exile.trait].name.lower() if exile.trait else "",
        want=want,
        backer=exile.backer,
        named=bool(named),
        forerunner=forerunners[-1].styled if forerunners else "",
    )
    play.tell(known, EVERYONE, [realm.id], thread.cause, story=thread.story)


def _return(play: Play, realm: Realm, exile: Exile, thread: Thread) -> None:
    returned = ExileReturned(
        realm=realm.name,
        person=exile.styled,
        pretender=exile.pretender,
        left=exile.since,
        host=exile.host,
        grudge=exile.grudge,
        want=_take_the_lead(play, realm, exile, thread),
    )
    exile.host = ""
    play.tell(returned, EVERYONE, [realm.id], thread.cause, story=thread.story)


def _take_the_lead(play: Play, realm: Realm, exile: Exile, thread: Thread) -> str:
    """Returns what they want, in words."""
    thread.scene = thread.scene.altered(person=exile.name)
    exile.thread, exile.story, exile.plot = thread.id, thread.story, thread.cause
    exile.tries += 1
    exile.backer = play.rules.comebacks.claims.get(thread.kind, "")
    exile.want = exile.want or wants.draw_want(play, realm, exile, play.dice("want", realm.id, exile.id))
    if story := look_up(play.game.storylines, thread.story):
        add_people(story, exile.name)
    return play.rules.wants[exile.want].name if exile.want else ""
