"""What a realm asks of the GM in its own words."""

from engine.base import names
from engine.base.refusal import Refusal
from engine.core import decisions
from engine.core.gate import deed_while_locked
from engine.core.play import Play
from engine.state.decisions import Decision, Option
from engine.state.events import Fact, only
from engine.state.realm import Realm

PETITION = "petition"
NOTICE = "notice"  # the GM's answer, to this or to anything else
MOST_PETITIONS = 5  # waiting from one realm


class Petitioned(Fact):
    words: str


@deed_while_locked
def petition(play: Play, realm: Realm, typed: str) -> None:
    words = names.free_text(typed)
    waiting = play.game.decisions.values()
    if sum(each.kind == PETITION and each.concerns == realm.id for each in waiting) >= MOST_PETITIONS:
        raise Refusal(f"{realm.name} has {MOST_PETITIONS} petitions waiting already. Let the GM answer one first.")
    asked = Decision(
        kind=PETITION,
        realm=None,
        title=f"A petition from {realm.name}",
        text=words,
        options=[Option(key="grant", label="Grant it"), Option(key="refuse", label="Refuse it")],
        default="refuse",
        due=None,
        concerns=realm.id,
        cause=play.tell(Petitioned(words=words), only(realm.id)),
    )
    decisions.put(play, asked)


def notify(play: Play, realm: Realm, text: str, title: str = "The GM has answered") -> None:
    notice = Decision(
        kind=NOTICE,
        realm=realm.id,
        title=title,
        text=text,
        options=[Option(key="noted", label="Noted")],
        default="noted",
        due=None,
    )
    decisions.put(play, notice)
