"""Carries out what an event, an option or a thread does."""

from typing import Annotated

from engine.base.calendar import Date
from engine.base.optional import look_up
from engine.core import chains, ledger, outcome_parts, own_figures
from engine.core.effects import lay
from engine.core.narration import fill, tell_of
from engine.core.play import Play
from engine.rules import Rules
from engine.rules.outcomes import Outcome, ThreadKind
from engine.rules.row import Of
from engine.state.decisions import Scene
from engine.state.events import GM_ONLY, Fact, only
from engine.state.realm import Realm
from engine.state.thread import Thread

OWN_THREAD = "own"


class ThreadOpened(Fact, weight=4):
    thread: str
    stage: int
    told: str
    row: Annotated[str | None, Of("threads")] = None  # see `known_row`


class ThreadClosed(Fact, weight=3):
    thread: str
    opened: Date
    told: str
    row: Annotated[str | None, Of("threads")] = None


class ThreadRevealed(Fact):
    thread: str
    stage: int
    opened: Date


def apply(
    play: Play,
    realm: Realm,
    outcome: Outcome,
    scene: Scene,
    reason: str,
    cause: str | None = None,
    news: str | None = None,
) -> None:
    """Parts that need a province, an officer or a neighbour that has since been lost are passed over.

    `news` is the event that told of it, where that is not its cause.
    """
    _change_realm(play, realm, outcome, reason, cause)
    _change_provinces(play, realm, outcome, scene, reason, cause)
    if officer := look_up(realm.officers, scene.officer):
        for field, by in outcome.officer.items():
            ledger.change(play, officer, field, by, reason, cause=cause)
    if outcome.figures:
        own_figures.apply(play, realm, outcome, scene, reason, cause)
    outcome_parts.change_means(play, realm, outcome, scene, reason, cause)
    outcome_parts.change_standing(play, realm, outcome, scene, reason, cause)
    if lasting := outcome.lasting:
        lay(realm, lasting.name, lasting.effects, play.date.next_turn(lasting.seasons))
    if outcome.thread and scene.province in (None, *realm.provinces):
        open_thread(play, realm, outcome.thread, scene, cause)
    if outcome.later:
        chains.schedule_sequel(play, realm, outcome.later, scene, reason, news or cause)


def open_thread(
    play: Play, realm: Realm, kind: str | ThreadKind, scene: Scene, cause: str | None = None, stage: int | None = None
) -> Thread:
    """Open a thread from a row of the rules or from the GM's own, unless the realm has the same one already."""
    key, row = (kind, play.rules.threads[kind]) if isinstance(kind, str) else (OWN_THREAD, kind)
    name = fill(play, realm, scene, row.name)
    for thread in threads_of(play, realm, key):
        # A secret plot by another hand is another thread; two that the realm could not tell apart are one.
        if thread.name == name and (thread.scene == scene or not (thread.hidden or row.hidden)):
            return thread
    stage = stage or row.opens_at
    told, audience = ("", GM_ONLY) if row.hidden else tell_of(play, realm, scene, row.opening)
    news = ThreadOpened(thread=name, stage=stage, told=told, row=None if row.hidden or key == OWN_THREAD else key)
    opened = play.tell(news, audience, [realm.id], cause)
    thread = Thread(
        id=play.game.new_id(realm.id, "h" if row.hidden else "t"),
        name=name,
        kind=key,
        own=None if isinstance(kind, str) else kind,
        realm=realm.id,
        stage=stage,
        opened=play.date,
        scene=scene,
        hidden=row.hidden,
        cause=opened if row.hidden else cause or opened,
    )
    play.game.threads[thread.id] = thread
    return thread


def close_thread(play: Play, thread: Thread, cause: str | None = None) -> None:
    """End a thread without its consequence."""
    del play.game.threads[thread.id]
    realm = play.game.realms[thread.realm]
    if thread.hidden:
        told, audience = "", GM_ONLY
    else:
        told, audience = tell_of(play, realm, thread.scene, kind_of(play.rules, thread).closing, thread.opened)
    closed = ThreadClosed(thread=thread.name, opened=thread.opened, told=told, row=known_row(play.rules, thread))
    event = play.tell(closed, audience, [realm.id], cause or thread.cause)
    if thread.stage == 0 and not thread.hidden:
        apply(play, realm, kind_of(play.rules, thread).reward, thread.scene, thread.name, event)


def reveal_thread(play: Play, thread: Thread, cause: str | None = None) -> None:
    """Let the realm see a hidden thread, and so work on it."""
    if not thread.hidden:
        return
    # Hidden threads are numbered apart, and its number would tell how many there have been.
    del play.game.threads[thread.id]
    thread.id, thread.hidden = play.game.new_id(thread.realm, "t"), False
    play.game.threads[thread.id] = thread
    revealed = ThreadRevealed(thread=thread.name, stage=thread.stage, opened=thread.opened)
    thread.cause = play.tell(revealed, only(thread.realm), cause=cause)


def threads_of(play: Play, realm: Realm, kind: str | None = None) -> list[Thread]:
    """A realm's threads, hidden ones too."""
    threads, own = play.game.threads, realm.id
    return [thread for key in sorted(threads) if (thread := threads[key]).realm == own and kind in (None, thread.kind)]


def kind_of(rules: Rules, thread: Thread) -> ThreadKind:
    return thread.own or rules.threads[thread.kind]


def known_row(rules: Rules, thread: Thread) -> str | None:
    """The row that news of a thread may name: none for the GM's own, or for one that began or ends in secret."""
    return None if thread.own or thread.hidden or rules.threads[thread.kind].hidden else thread.kind


def share(whole: int, percent: int) -> int:
    """A loss is rounded down in size, as a gain is."""
    part = whole * abs(percent) // 100
    return part if percent > 0 else -part


def share_of_collect(rules: Rules, realm: Realm, percent: int) -> int:
    """A price or a prize, measured by the last Collect or, with none, by the rank's typical income."""
    return share(realm.last_collect or rules.ranks[realm.rank].income, percent)


def _change_realm(play: Play, realm: Realm, outcome: Outcome, reason: str, cause: str | None) -> None:
    changes = [*outcome.realm.items()]
    changes += [(figure, share(getattr(realm, figure), percent)) for figure, percent in outcome.percent.items()]
    if outcome.collects:
        changes.append(("coin", share_of_collect(play.rules, realm, outcome.collects)))
    for figure, by in changes:
        ledger.change(play, realm, figure, by, reason, cause=cause)
    for field, moves in (("factions", outcome.factions), ("advantages", outcome.advantages)):
        for key, by in moves.items():
            ledger.change(play, realm, field, by, reason, key=key, cause=cause)


def _change_provinces(play: Play, realm: Realm, outcome: Outcome, scene: Scene, reason: str, cause: str | None) -> None:
    place = scene.province or realm.capital
    for key in [key for key in realm.provinces if key == place or outcome.every_province]:
        province, here = play.game.provinces[key], key == place
        for figure, by in (*(outcome.province.items() if here else ()), *outcome.every_province.items()):
            ledger.change(play, province, figure, by, reason, cause=cause)
        if here:
            outcome_parts.change_land(play, realm, outcome, province, reason, cause)
    if outcome.stage and scene.province:
        _move_threads(play, realm, scene.province, outcome.stage, reason, cause)


def _move_threads(play: Play, realm: Realm, province: str, by: int, reason: str, cause: str | None) -> None:
    for thread in threads_of(play, realm):
        if thread.id in play.game.threads and thread.scene.province == province and not thread.hidden:
            ledger.change(play, thread, "stage", by, reason, cause=cause)
            if thread.stage == 0:
                close_thread(play, thread)
