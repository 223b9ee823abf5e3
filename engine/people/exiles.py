"""Those who left, or were beaten, come back: at a rival's court, or at the head of a claim or a revolt."""

from collections.abc import Sequence

from engine.base.calendar import Date
from engine.base.optional import look_up
from engine.core import ledger, outcomes, storylines
from engine.core.labour import Labour
from engine.core.play import Play
from engine.people import wants
from engine.sifting.live import unused_name
from engine.state.decisions import Scene
from engine.state.events import EVERYONE, Fact
from engine.state.people import Exile
from engine.state.realm import Realm
from engine.state.storyline import StoryKind
from engine.state.thread import Thread
from engine.story import threads


class ExileHarboured(Fact, weight=6):
    realm: str
    person: str
    pretender: bool
    left: Date
    grudge: str
    rival: str
    ruler: str


class ExileRose(Fact, weight=6):
    realm: str
    person: str
    province: str


class RebelAppeased(Fact, weight=5):
    realm: str
    person: str
    want: str


class BackerNamed(Fact, weight=4):
    person: str
    backer: str


def review(play: Play, realm: Realm, labours: Sequence[Labour]) -> None:
    for exile in list(realm.exiles.values()):
        _learn_backer(play, realm, exile)
        if thread := look_up(play.game.threads, exile.thread):
            _appease(play, realm, exile, thread, labours)
        elif exile.thread:
            exile.thread, exile.want, exile.since = None, None, play.date
        elif _seasons_away(play, exile) > play.rules.comebacks.remembered:
            del realm.exiles[exile.id]
    _head_new_troubles(play, realm)
    if play.date.ends_season and (ready := _ready(play, realm)):
        dice = play.dice("comeback", realm.id)
        if dice.chance(play.rules.comebacks.chance):
            _come_back(play, realm, dice.pick(ready))


def _seasons_away(play: Play, exile: Exile) -> int:
    return play.date.seasons - exile.since.seasons


def _ready(play: Play, realm: Realm) -> list[Exile]:
    idle = (exile for exile in realm.exiles.values() if not exile.thread)
    rule = play.rules.comebacks
    return [exile for exile in idle if _seasons_away(play, exile) >= rule.away and exile.tries < rule.tries]


def _learn_backer(play: Play, realm: Realm, exile: Exile) -> None:
    for secret in play.game.covert.secrets if exile.plot else ():
        if secret.event == exile.plot and secret.uncovered:
            exile.backer, exile.plot = play.game.polity(secret.author).name, None
            if (story := look_up(play.game.storylines, exile.story)) and not story.ended:
                story.cause = f"with gold from {exile.backer}"
                play.tell(BackerNamed(person=exile.styled, backer=exile.backer), EVERYONE, [realm.id], story=story.id)


def _appease(play: Play, realm: Realm, exile: Exile, thread: Thread, labours: Sequence[Labour]) -> None:
    if (want := look_up(play.rules.wants, exile.want)) and wants.is_met(play, realm, exile, want, labours):
        exile.want = None
        news = RebelAppeased(realm=realm.name, person=exile.styled, want=want.name)
        event = play.tell(news, EVERYONE, [realm.id], story=thread.story)
        threads.move(play, thread, -play.rules.comebacks.appeased, f"{exile.name} wanted {want.name}", event)


def _head_new_troubles(play: Play, realm: Realm) -> None:
    """Run before `sifting` names a stranger. The choice ignores any secret backer, so it gives none away."""
    rule = play.rules.comebacks
    for thread in outcomes.threads_of(play, realm):
        if thread.story or thread.hidden or thread.scene.person or thread.kind not in (*rule.claims, *rule.revolts):
            continue
        ready = [exile for exile in _ready(play, realm) if exile.pretender or thread.kind in rule.revolts]
        dice = play.dice("old enemy", realm.id, thread.id)
        leader = _last_beaten(play, realm) if thread.kind in rule.claims else None
        if leader := leader or (dice.pick(ready) if ready and dice.chance(rule.heads) else None):
            thread.scene = thread.scene.altered(person=leader.name)


def _last_beaten(play: Play, realm: Realm) -> Exile | None:
    """The pretender who was last beaten, if that was lately, so that a run of claims is one person's story."""
    rule = play.rules.comebacks
    idle = (one for one in realm.exiles.values() if one.pretender and not one.thread and one.tries < rule.tries)
    lately = (one for one in idle if _seasons_away(play, one) <= rule.persists)
    return max(lately, key=lambda one: one.since, default=None)


def _come_back(play: Play, realm: Realm, exile: Exile) -> None:
    rule = play.rules.comebacks
    troubled = {thread.scene.province for thread in play.view(realm).threads.values()}
    lands = (at for at in play.game.lands(realm) if at.id not in troubled and not at.occupier)
    restless = max(lands, key=lambda at: at.unrest, default=None)
    if restless and restless.unrest >= rule.unrest:
        rose = ExileRose(realm=realm.name, person=exile.styled, province=restless.name)
        event = play.tell(rose, EVERYONE, [realm.id])
        outcomes.open_thread(play, realm, rule.rising, Scene(province=restless.id, person=exile.name), event)
    elif not exile.host:
        _find_a_court(play, realm, exile)


def _find_a_court(play: Play, realm: Realm, exile: Exile) -> None:
    """The neighbour that likes the realm least, whoever it was that paid them."""
    near = (play.game.rivals[key] for key in play.game.neighbours(realm) if key in play.game.rivals)
    willing = (rival for rival in near if not rival.scripted)
    if (host := min(willing, key=lambda rival: realm.relations.get(rival.id, 0), default=None)) is None:
        return
    story = storylines.open(
        play,
        StoryKind.LIFE,
        unused_name(play, f"The Exile of {exile.name}"),
        [realm.id, host.id],
        people=[exile.styled, host.ruler],
        follows=exile.story if exile.story in play.onlooker().storylines else None,
    )
    harboured = ExileHarboured(
        realm=realm.name,
        person=exile.styled,
        pretender=exile.pretender,
        left=exile.since,
        grudge=exile.grudge,
        rival=host.name,
        ruler=host.ruler,
    )
    event = play.tell(harboured, EVERYONE, story.parties, story=story.id)
    storylines.close(play, story.id, f"{host.name} had taken {exile.name} in.")
    ledger.relate(play, realm, host, play.rules.comebacks.relationship, f"{exile.name} is at its court", event)
    exile.host, exile.since, exile.story = host.name, play.date, story.id
