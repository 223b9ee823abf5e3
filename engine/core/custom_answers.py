"""A player's own answer to a decision. It takes the decision out of their hands until the GM has ruled."""

from engine.base import names
from engine.base.refusal import Refusal
from engine.core import decisions
from engine.core.gate import deed
from engine.core.play import Play
from engine.state.decisions import CustomAnswerTerms, Decision, Option
from engine.state.events import Fact, only
from engine.state.realm import Realm

KIND = "written"

_ACCEPT = Option(key="accept", label="Accept it", hint="Closes it, with the words and effects that you give.")
_SEND_BACK = Option(key="return", label="Send it back", hint="They choose among the usual answers instead.")


class AnswerWritten(Fact):
    title: str
    words: str


class AnswerAccepted(Fact):
    title: str


@deed
def answer_in_words(play: Play, realm: Realm, decision_id: str, typed: str) -> Decision:
    """Returns the decision that was answered."""
    decision = decisions.waiting(play, realm.id, decision_id)
    if not decision.takes_words:
        raise Refusal("This one takes only the answers that are offered.")
    words = names.free_text(typed)
    del play.game.decisions[decision.id]
    written = play.tell(AnswerWritten(title=decision.title, words=words), only(realm.id), cause=decision.cause)
    asked = Decision(
        kind=KIND,
        realm=None,
        title=f"{realm.name}: {decision.title}",
        text=f"{decision.text}\n\nTheir own answer: {words}",
        options=[_ACCEPT, _SEND_BACK],
        default=_SEND_BACK.key,
        due=None,
        concerns=realm.id,
        scene=decision.scene,
        terms=CustomAnswerTerms(decision=decision),
        cause=written,
    )
    decisions.put(play, asked)
    return decision


def answer_ruled(play: Play, asked: Decision, option: Option, cause: str) -> None:
    decision = asked.terms_as(CustomAnswerTerms).decision
    if decision.realm is None or decision.realm not in play.game.realms:
        return
    if option.key == _ACCEPT.key:
        play.tell(AnswerAccepted(title=decision.title), only(decision.realm), cause=cause)
        return
    decision.due, decision.takes_words = decision.due and max(decision.due, play.date.next_turn()), False
    decision.text += "\n\nThe GM has sent your own answer back."
    decisions.put(play, decision)
