"""Letters. One to a player waits in their inbox; one to a rival goes to the GM, who speaks for it."""

from engine.base import names
from engine.base.refusal import Refusal
from engine.core import decisions
from engine.core.gate import deed_while_locked
from engine.core.play import Play
from engine.state.decisions import Decision, Option, Scene
from engine.state.events import Fact
from engine.state.polity import Polity
from engine.state.realm import Realm

LETTER = "letter"


class LetterSent(Fact):
    realm: str
    other: str
    words: str


@deed_while_locked
def send(play: Play, realm: Realm, to: Polity, typed: str) -> None:
    words, most = names.free_text(typed), play.rules.envoys.letters
    reader = to.id if isinstance(to, Realm) else None
    if to is realm or not to.standing:
        raise Refusal("A letter goes from one standing realm to another.")
    unread = (one for one in play.game.decisions.values() if one.kind == LETTER and one.realm == reader)
    if sum(one.scene.other == realm.id for one in unread) >= most:
        raise Refusal(f"{most} of your letters are still waiting for {to.name if reader else 'the GM'}. Write later.")
    hint = "Answer with /diplomacy message." if reader else "Your words go to the sender as its reply."
    letter = Decision(
        kind=LETTER,
        realm=reader,
        title=f"A letter from {realm.name}" + ("" if reader else f" to {to.name}"),
        text=words,
        options=[Option(key="read", label="Put it away" if reader else "Answer or put away", hint=hint)],
        default="read",
        due=play.date.next_turn(play.rules.envoys.letter_seasons) if reader else None,
        scene=Scene(other=realm.id),
        cause=play.tell(LetterSent(realm=realm.name, other=to.name, words=words), play.privately(realm.id, to.id)),
    )
    decisions.put(play, letter)
