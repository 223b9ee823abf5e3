"""Threads month by month: they grow while nobody attends to them, and at 6 their consequence happens."""

from typing import Annotated

from engine.base.calendar import Date
from engine.base.refusal import Refusal
from engine.core import d100, ledger, narration, outcomes
from engine.core.effects import Part
from engine.core.orders import steps
from engine.core.orders.kind import Candidate, CrewedKind, Phase, Preview
from engine.core.play import Play
from engine.core.view import View
from engine.economy.provinces import secede
from engine.rules.outcomes import Consequence
from engine.rules.row import Of
from engine.state.decisions import Scene
from engine.state.events import Fact, only
from engine.state.officer import Officer
from engine.state.orders import Order, ThreadDetails
from engine.state.realm import Realm
from engine.state.thread import THREAD_END, Thread
from engine.story import service


class ThreadEnded(Fact, weight=6):
    realm: str
    thread: str
    opened: Date
    told: str
    row: Annotated[str | None, Of("threads")] = None
    thread_id: str | None = None  # none if it was hidden, since its number would tell how many there have been
    headline: str = ""


class OfficerDefected(Fact):
    officer: str


class WorkThread(CrewedKind):
    """Its officer tests each month and stays on until the Chapter in which the thread is over."""

    key = "thread"
    label = "Thread"
    about = "Set an officer on a trouble before it comes to a head."
    needs_training = False
    phase = Phase.MONTHS

    def choices(self, view: View) -> list[Candidate]:
        pressing = sorted(view.threads.values(), key=lambda thread: -thread.stage)
        return [Candidate(thread.id, thread.name, f"at {thread.stage} of {THREAD_END}") for thread in pressing]

    def skills(self, view: View, order: Order) -> tuple[str, ...]:
        thread = view.threads.get(order.name)
        return outcomes.kind_of(view.rules, thread).skills if thread else ()

    def odds(self, view: View, order: Order, officer: Officer) -> d100.Odds:
        foes = (exile for exile in view.realm.exiles.values() if exile.thread == order.name)
        extra = [Part(f"Against {foe.name}", service.trait_of(view.rules, foe).foe) for foe in foes]
        return d100.odds(view, officer, self.skills(view, order), ["thread"], len(order.assistants), extra)

    def check(self, view: View, order: Order) -> None:
        if order.name not in view.threads:
            raise Refusal("That thread is over. An officer who worked on it is free again from the next Chapter.")

    def check_drop(self, view: View, order: Order) -> None:
        if self._under_way(view, order) and order.officer in view.realm.officers:
            raise Refusal(
                f"{view.realm.officers[order.officer].styled} has begun on that thread, which takes the whole Chapter."
                f" You can change it after the seasonal turn of {view.date.next_turn()}."
            )

    def preview(self, view: View, order: Order) -> Preview:
        every = view.rules.working_threads.extra_step_dos
        lines = (
            f"It stands at {view.threads[order.name].stage} of {THREAD_END}, and cannot grow while it is worked on.",
            f"A test each month: a success moves it back 1, and 1 more for every {every} DoS. At 0 it closes.",
        )
        return Preview(lines, self.leaders_odds(view, order))

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        thread, officer = play.game.threads[order.name], realm.officers[order.officer_id]
        order.details = ThreadDetails(season=play.date.seasons, thread_name=thread.name)
        odds = self.odds(play.view(realm), order, officer)
        result = d100.test(play, realm, odds, thread.name, "thread", thread.id, reroll=order.reroll, cause=thread.cause)
        if result.passed:
            back = 1 + result.dos // play.rules.working_threads.extra_step_dos
            move(play, thread, -back, f"Worked on by {officer.styled}", result.event)

    def describe(self, view: View, order: Order) -> str:
        if thread := view.threads.get(order.name):
            return thread.name
        return f"{order.details_as(ThreadDetails).thread_name or 'A thread'} (now over)"

    def _under_way(self, view: View, order: Order) -> bool:
        return order.details_as(ThreadDetails).season == view.date.next_turn().seasons


WORK = WorkThread()


def advance_threads(play: Play) -> None:
    for realm in play.realms():
        for thread in outcomes.threads_of(play, realm):
            # One thread's end can take away the province of another, and that thread with it.
            if thread.id in play.game.threads:
                _pass_month(play, realm, thread)
        _release_officers(play, realm)


def move(play: Play, thread: Thread, by: int, reason: str, cause: str | None = None) -> None:
    """Move a thread: at 0 it closes, and at 6 its consequence happens."""
    ledger.change(play, thread, "stage", by, reason, cause=cause or thread.cause)
    if thread.stage == 0:
        outcomes.close_thread(play, thread)
    elif thread.stage == THREAD_END:
        _end(play, play.game.realms[thread.realm], thread)
    elif thread.hidden and thread.stage == outcomes.kind_of(play.rules, thread).surfaces_at:
        thread.scene = thread.scene.altered(other=None)
        outcomes.reveal_thread(play, thread)


def worker(view: View, thread: Thread) -> Order | None:
    return next(iter(steps.waiting(view.realm, WORK, thread.id)), None)


def consequences(view: View, thread: Thread) -> list[Consequence]:
    """The ways in which it could end now."""
    realm, listed = view.realm, outcomes.kind_of(view.rules, thread).consequences
    possible = [each for each in listed if not each.defects or _turncoat(realm, thread.scene)]
    in_capital = [each for each in possible if each.capital and thread.scene.province in (None, realm.capital)]
    return in_capital or [each for each in possible if not each.capital]


def _pass_month(play: Play, realm: Realm, thread: Thread) -> None:
    if thread.stage in (0, THREAD_END):  # An event or the GM put it there.
        move(play, thread, 0, "")
    elif thread.opened.months != play.date.months:
        order = None if thread.hidden else worker(play.view(realm), thread)
        if order and steps.stands(play, realm, WORK, order):
            steps.resolve(play, realm, WORK, order)
        else:
            move(play, thread, 1, "Nobody worked on it")


def _release_officers(play: Play, realm: Realm) -> None:
    """An officer whose thread is over is free at once if they had not begun, and otherwise from the next Chapter."""
    for order in steps.waiting(realm, WORK):
        begun = order.details_as(ThreadDetails).season == play.date.seasons
        if order.name not in play.view(realm).threads and (play.date.ends_season or not begun):
            realm.orders.remove(order)


def _end(play: Play, realm: Realm, thread: Thread) -> None:
    del play.game.threads[thread.id]
    # The author of a secret plot stays unknown, and so does the GM's record of how it began.
    scene = thread.scene.altered(other=None if thread.hidden else thread.scene.other)
    cause = None if thread.hidden else thread.cause
    possible = consequences(play.view(realm), thread) or [Consequence()]
    consequence = play.dice("consequence", realm.id, thread.id).pick(possible)
    turncoat = _turncoat(realm, scene) if consequence.defects else None
    scene.officer = turncoat.id if turncoat else scene.officer
    pattern = outcomes.kind_of(play.rules, thread).name
    name = narration.fill(play, realm, scene, pattern) if thread.hidden else thread.name
    told, audience = narration.tell_of(play, realm, scene, consequence.told, thread.opened)
    ended = ThreadEnded(
        realm=realm.name,
        thread=name,
        opened=thread.opened,
        told=told,
        row=outcomes.known_row(play.rules, thread),
        thread_id=None if thread.hidden else thread.id,
        headline=narration.fill(play, realm, scene, consequence.headline),
    )
    event = play.tell(ended, audience, [realm.id], cause)
    outcomes.apply(play, realm, consequence, scene, name, event)
    if turncoat:
        service.desert(play, realm, turncoat, event)
        play.tell(OfficerDefected(officer=turncoat.styled), only(realm.id), cause=event)
    if consequence.plunders and scene.province in (None, realm.capital):
        realm.capital_raided = play.date
    if consequence.secedes and scene.province:
        secede(play, play.game.provinces[scene.province], cause or event)


def _turncoat(realm: Realm, scene: Scene) -> Officer | None:
    return min(service.free_to_leave(realm), key=lambda aide: (aide.id != scene.officer, aide.steadiness), default=None)
