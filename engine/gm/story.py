"""What passes between the GM and a realm in words: petitions, rulings and events."""

from dataclasses import dataclass

from engine import rulings
from engine.base import names
from engine.base.refusal import Refusal
from engine.core import decisions, narration
from engine.core.play import Play
from engine.gm.stakes import StakesReader
from engine.rules.outcomes import Stakes
from engine.rules.row import find
from engine.state.decisions import Decision, Option
from engine.state.events import EVERYONE, Fact, only
from engine.state.realm import Realm
from engine.story import casting, drawing, scenes

MOST_ANSWERS = 5
LABEL_LIMIT = 80


class Narrated(Fact, weight=7):
    told: str
    speaker: str = ""


class EventPut(Fact):
    title: str
    words: str


@dataclass(frozen=True)
class Ruling:
    """As typed. `effects` are read by `StakesReader`."""

    option: str  # or `rulings.OWN_WORDS`
    words: str = ""
    effects: str = ""
    public: bool = False
    link: str = ""  # to the scene that it closes


def awaiting(play: Play) -> list[Decision]:
    """Those that fall due come first, then those that have waited longest."""
    waiting = [decision for decision in play.game.decisions.values() if decision.realm is None]
    return sorted(waiting, key=lambda decision: (decision.due is None, decision.due or play.date))


def settle(play: Play, decision_id: str, ruling: Ruling) -> Realm:
    """Answer something that awaits the GM, and return the realm that it concerns."""
    decision, realm = rulings.open_to_ruling(play, decision_id)
    if ruling.public and not ruling.words:
        raise Refusal("Write the words that the table is to hear, or keep this to the realm.")
    reader = StakesReader(play, realm, decision.scene)
    outcome = reader.outcome(ruling.effects) if ruling.effects.strip() else None
    words = ruling.words and names.free_text(ruling.words)
    rulings.give(play, decision_id, ruling.option, words, outcome, reader.scene, ruling.public, ruling.link)
    return realm


def spring_on_each(play: Play, realms: list[Realm], name: str) -> dict[str, str]:
    """Have a row of the event table happen now to each realm that it fits. Returns why any other was spared."""
    find(name, play.rules.events, "event")  # A misspelt name is refused once.
    spared = {}
    for realm in realms:
        try:
            spring_event(play, realm, name)
        except Refusal as refusal:
            spared[realm.id] = str(refusal)
    if len(spared) == len(realms):
        raise Refusal("\n".join(spared.values()))
    return spared


def spring_event(play: Play, realm: Realm, name: str) -> None:
    """It refuses before it changes anything."""
    key = find(name, play.rules.events, "event")
    row = play.rules.events[key]
    scene = casting.cast(play, _standing(realm), row, play.dice("GM's event", "gm"))
    if scene is None:
        raise Refusal(f"{row.name} cannot happen to {realm.name} as things stand. /rules says when it can.")
    if row.answers and not decisions.has_room(play, realm, 0):
        raise Refusal(f"{realm.name} has too many decisions waiting. Let its players answer one first.")
    told = narration.fill(play, realm, scene, narration.news(play, row.told))
    drawn = drawing.remember(realm, drawing.Drawn("events", key, row, scene))
    scenes.happen(play, realm, drawn, told, play.tell(Narrated(told=told), EVERYONE, [realm.id]))


def put_event(
    play: Play, realms: list[Realm], title: str, text: str, answers: str, *, public: bool = False
) -> list[Decision]:
    """An event of the GM's own. Each line of `answers` is `label | effects | what is told`; the last is the default."""
    title, text = names.new_name(title), names.free_text(text)
    lines = [line for line in answers.splitlines() if line.strip()]
    if not 1 <= len(lines) <= MOST_ANSWERS:
        raise Refusal(f"An event has 1 to {MOST_ANSWERS} answers, one to a line; that has {len(lines)}.")
    news = play.tell(Narrated(told=text), EVERYONE, [realm.id for realm in realms]) if public else None
    put = []
    for realm in realms:
        reader = StakesReader(play, _standing(realm))
        options = [_option(reader, number, line) for number, line in enumerate(lines, 1)]
        decision = Decision(
            kind=scenes.EVENT,
            realm=realm.id,
            title=title,
            text=text,
            options=options,
            default=options[-1].key,
            due=play.date.next_turn(),
            scene=reader.scene,
            cause=news or play.tell(EventPut(title=title, words=text), only(realm.id)),
            public=public,
            takes_words=True,
        )
        put.append(decisions.put(play, decision))
    return put


def _option(reader: StakesReader, number: int, line: str) -> Option:
    label, effects, told = (names.clean(part) for part in [*line.split("|", 2), "", ""][:3])
    if not 0 < len(label) <= LABEL_LIMIT:
        raise Refusal(f"Answer {number} needs a label of 1 to {LABEL_LIMIT} characters, before the first |.")
    return Option(key=str(number), label=label, stakes=Stakes(outcome=reader.outcome(effects), told=told))


def _standing(realm: Realm) -> Realm:
    if not realm.standing:
        raise Refusal(f"{realm.name} has fallen. Give it a province first, with /gm add.")
    return realm
