"""A player's own answer to a decision, written or played as a scene. It is out of their hands until the GM rules."""

from engine.base import names
from engine.base.refusal import Refusal
from engine.core import decisions
from engine.core.gate import deed
from engine.core.play import Play
from engine.state.decisions import CustomAnswerTerms, Decision, Option
from engine.state.events import Fact, only
from engine.state.realm import Realm

KIND = "written"
SCENE = "event-scene"
CLAIMED = "The players have claimed this as a scene. Play it out, then say how it went."

_ACCEPT = Option(key="accept", label="Accept it", hint="Closes it, with the words and effects that you give.")
_PLAYED = _ACCEPT.altered(label="Say how it went")
_SEND_BACK = Option(key="return", label="Send it back", hint="They choose among the usual answers instead.")


class AnswerWritten(Fact):
    title: str
    words: str


class EventClaimed(Fact):
    title: str


class AnswerAccepted(Fact):
    title: str


@deed
def answer_in_words(play: Play, realm: Realm, decision_id: str, typed: str) -> Decision:
    """Returns the decision that was answered."""
    decision, words = _open_to_words(play, realm, decision_id), names.free_text(typed)
    written = AnswerWritten(title=decision.title, words=words)
    _refer(play, realm, decision, KIND, _ACCEPT, f"Their own answer: {words}", written)
    return decision


@deed
def claim_as_scene(play: Play, realm: Realm, decision_id: str) -> Decision:
    """Returns what the GM is asked."""
    decision = _open_to_words(play, realm, decision_id)
    return _refer(play, realm, decision, SCENE, _PLAYED, CLAIMED, EventClaimed(title=decision.title))


def _open_to_words(play: Play, realm: Realm, decision_id: str) -> Decision:
    decision = decisions.waiting(play, realm.id, decision_id)
    if not decision.takes_words:
        raise Refusal("This one takes only the answers that are offered.")
    return decision


def _refer(play: Play, realm: Realm, decision: Decision, kind: str, accept: Option, note: str, fact: Fact) -> Decision:
    del play.game.decisions[decision.id]
    asked = Decision(
        kind=kind,
        realm=None,
        title=f"{realm.name}: {decision.title}",
        text=f"{decision.text}\n\n{note}",
        options=[accept, _SEND_BACK],
        default=_SEND_BACK.key,
        due=None,
        concerns=realm.id,
        scene=decision.scene,
        terms=CustomAnswerTerms(decision=decision),
        cause=play.tell(fact, only(realm.id), cause=decision.cause),
    )
    return decisions.put(play, asked)


def answer_ruled(play: Play, asked: Decision, option: Option, cause: str) -> None:
    decision = asked.terms_as(CustomAnswerTerms).decision
    if decision.realm is None or decision.realm not in play.game.realms:
        return
    if option.key == _ACCEPT.key:
        if asked.kind == KIND:
            play.tell(AnswerAccepted(title=decision.title), only(decision.realm), cause=cause)
        return
    decision.due, decision.takes_words = decision.due and max(decision.due, play.date.next_turn()), False
    decision.text += f"\n\nThe GM has sent your {'scene' if asked.kind == SCENE else 'own answer'} back."
    decisions.put(play, decision)
