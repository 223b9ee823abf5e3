"""The GM opens, moves, hides and closes threads."""

from dataclasses import dataclass

from engine.base import names
from engine.base.model import members_of
from engine.base.refusal import Refusal
from engine.core import outcomes
from engine.core.narration import fill
from engine.core.orders import steps
from engine.core.play import Play
from engine.gm.stakes import StakesReader
from engine.rules.outcomes import Consequence, ThreadKind
from engine.rules.row import find
from engine.rulings import REASON
from engine.state.realm import Realm
from engine.state.thread import THREAD_END, Thread
from engine.story import threads

MOST_THREADS = 25  # in one realm
_USUAL_SKILLS = ("command", "charm", "scrutiny")


@dataclass(frozen=True)
class Wanted:
    """What the GM asks of a thread, as typed. The last three are for a new one."""

    name: str
    stage: int | None = None
    hidden: bool | None = None
    province: str | None = None
    skills: str | None = None
    consequence: str | None = None


def steer(play: Play, realm: Realm, wanted: Wanted) -> Thread:
    """Change the realm's thread of this name or, if it has none, open one: from the rules, or the GM's own."""
    named = (t for t in outcomes.threads_of(play, realm) if names.fold(t.name) == names.fold(wanted.name))
    thread = next(named, None)
    if thread is None:
        return _open(play, realm, wanted)
    if wanted.province or wanted.skills or wanted.consequence:
        raise Refusal(f"{thread.name} is already open. To rewrite it, close it with stage 0 and open it afresh.")
    if wanted.hidden is not None:
        hide(play, thread, wanted.hidden)
    if wanted.stage is not None:
        threads.move(play, thread, wanted.stage - thread.stage, REASON)
    return thread


def hide(play: Play, thread: Thread, hidden: bool) -> None:
    if hidden:
        steps.withdraw(play.game.realms[thread.realm], threads.WORK.key, thread.id)
        thread.hidden = True
    else:
        outcomes.reveal_thread(play, thread)


def _open(play: Play, realm: Realm, wanted: Wanted) -> Thread:
    if wanted.stage in (0, THREAD_END):
        raise Refusal(f"{realm.name} has no thread of that name, and a new one opens at 1 to {THREAD_END - 1}.")
    if len(outcomes.threads_of(play, realm)) >= MOST_THREADS:
        raise Refusal(f"{realm.name} already has {MOST_THREADS} threads. Close one first, with stage 0.")
    reader = StakesReader(play, realm)
    if wanted.province:
        reader.place_in(wanted.province)
    key = _row_named(play, realm, reader, wanted.name)
    changes: dict[str, object] = {} if wanted.hidden is None else {"hidden": wanted.hidden}
    if wanted.skills:
        changes["skills"] = tuple(find(skill, play.rules.skills, "skill") for skill in wanted.skills.split(","))
    if wanted.consequence:
        changes["consequences"] = (Consequence(**members_of(reader.outcome(wanted.consequence))),)
    if key is None:
        skills = tuple(skill for skill in _USUAL_SKILLS if skill in play.rules.skills)
        row = ThreadKind(name=names.new_name(wanted.name), skills=skills)
    else:
        row = play.rules.threads[key]
        reader.scene.province = reader.scene.province or (realm.capital if "$province" in row.name else None)
    kind = key if key and not changes else row.altered(**changes)
    return outcomes.open_thread(play, realm, kind, reader.scene, stage=wanted.stage)


def _row_named(play: Play, realm: Realm, reader: StakesReader, typed: str) -> str | None:
    """A row is named by its id, or as it would be called in one of the realm's provinces."""
    wanted = names.fold(typed)
    for key, row in play.rules.threads.items():
        if wanted in (names.fold(key), names.fold(fill(play, realm, reader.scene, row.name))):
            return key
        for province in realm.provinces:
            if wanted == names.fold(fill(play, realm, reader.scene.altered(province=province), row.name)):
                reader.scene.province = reader.scene.province or province
                return key
    return None
