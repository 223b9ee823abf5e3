"""Carries out what an event, an option or a thread does."""

from string import Template

from engine import ledger
from engine.effects import lay
from engine.play import Play
from engine.rules.outcomes import Outcome
from engine.state.decisions import Scene, Thread
from engine.state.events import GM_ONLY, Fact, only
from engine.state.realm import Realm


class ThreadOpened(Fact):
    thread: str
    stage: int


def apply(play: Play, realm: Realm, outcome: Outcome, scene: Scene, reason: str, cause: str | None = None) -> None:
    """Parts that need a province or an officer whom the realm has since lost are passed over."""
    _change_realm(play, realm, outcome, reason, cause)
    for province in play.game.lands(realm):
        here = outcome.province if province.id == scene.province else {}
        for figure, by in (*here.items(), *outcome.every_province.items()):
            ledger.change(play, province, figure, by, reason, cause=cause)
    if officer := realm.officers.get(scene.officer or ""):
        for field, by in outcome.officer.items():
            ledger.change(play, officer, field, by, reason, cause=cause)
    if outcome.relationship and scene.other:
        ledger.relate(play, realm, play.game.polity(scene.other), outcome.relationship, reason, cause)
    if lasting := outcome.lasting:
        lay(realm, lasting.name, lasting.effects, play.date.next_turn(lasting.seasons))
    if outcome.thread:
        open_thread(play, realm, outcome.thread, scene, cause)


def open_thread(
    play: Play, realm: Realm, kind: str, scene: Scene, cause: str | None = None, stage: int | None = None
) -> Thread:
    """Open a thread, unless the realm has the same one already."""
    for thread in play.game.threads.values():
        if (thread.realm, thread.kind, thread.scene) == (realm.id, kind, scene):
            return thread
    row = play.rules.threads[kind]
    name = fill(play, realm, scene, row.name)
    stage = stage or row.opens_at
    opened = play.tell(ThreadOpened(thread=name, stage=stage), GM_ONLY if row.hidden else only(realm.id), cause=cause)
    thread = Thread(
        id=play.game.new_id(realm.id, "h" if row.hidden else "t"),
        name=name,
        kind=kind,
        realm=realm.id,
        stage=stage,
        opened=play.date,
        scene=scene,
        hidden=row.hidden,
        cause=cause or opened,
    )
    play.game.threads[thread.id] = thread
    return thread


def fill(play: Play, realm: Realm, scene: Scene, telling: str) -> str:
    """Put names into a line of the rules: $realm, $ruler, $capital, $province, $officer, $other and $season."""
    game = play.game
    officer = realm.officers.get(scene.officer or "")
    return Template(telling).safe_substitute(
        realm=realm.name,
        ruler=play.view(realm).polity(realm.id).ruler,
        capital=game.provinces[realm.capital].name,
        province=game.provinces[scene.province or realm.capital].name,
        officer=officer.styled if officer else "an officer",
        other=game.polity(scene.other).name if scene.other else "a neighbour",
        season=play.date.season,
    )


def _change_realm(play: Play, realm: Realm, outcome: Outcome, reason: str, cause: str | None) -> None:
    shares = [(figure, _share(getattr(realm, figure), percent)) for figure, percent in outcome.percent.items()]
    for figure, by in (*outcome.realm.items(), *shares, ("coin", _share(realm.last_collect, outcome.collects))):
        ledger.change(play, realm, figure, by, reason, cause=cause)
    for field, changes in (("factions", outcome.factions), ("advantages", outcome.advantages)):
        for key, by in changes.items():
            ledger.change(play, realm, field, by, reason, key=key, cause=cause)


def _share(whole: int, percent: int) -> int:
    """A loss is rounded down in size, as a gain is."""
    share = whole * abs(percent) // 100
    return share if percent > 0 else -share
