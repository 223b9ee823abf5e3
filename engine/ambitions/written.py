"""Ambitions in a player's own words, which the GM values and judges."""

import re

from engine.ambitions import oaths
from engine.base import names
from engine.base.optional import required
from engine.base.phrases import capitalised, count
from engine.base.refusal import Refusal
from engine.core import decisions
from engine.core.gate import deed
from engine.core.play import Play
from engine.rules.ambitions import Valuation
from engine.state.ambitions import Aim, Ambition, Fate
from engine.state.decisions import AmbitionTerms, Decision, Option
from engine.state.events import Fact, only
from engine.state.realm import Realm

VALUING, JUDGING = AmbitionTerms.kinds
WORDS_LIMIT = 120
_SEND_BACK, _MET, _NOT_YET, _FAILED = "-return", "met", "wait", "failed"
_PREAMBLE = re.compile(r"^(?:(?:we|i) (?:mean|want|swear|intend|aim) to|(?:we|i) (?:will|shall)|to) ", re.IGNORECASE)


class AmbitionValued(Fact):
    aim: str
    renown: int  # none if it was sent back
    seasons: int


class AmbitionNotYetMet(Fact):
    aim: str


def worded(typed: str, sphere: str, value: Valuation) -> Aim:
    """What was typed completes "We mean to …", and may repeat that."""
    words = _PREAMBLE.sub("", names.clean(typed)).rstrip(".!… ")
    if not any(letter.isalnum() for letter in words):
        raise Refusal("Say what the realm means to do, such as “find the lost crown of Lys”.")
    if len(words) > WORDS_LIMIT:
        raise Refusal(f"An ambition is at most {WORDS_LIMIT} characters; that has {len(words):,}.")
    aim = Aim(id="", name=capitalised(words), sphere=sphere, done="", seasons=value.seasons, renown=value.renown)
    aim.done = f"met its ambition to {aim.aim}"
    return aim


@deed
def write(play: Play, realm: Realm, typed: str, sphere: str, *, sworn: bool) -> Ambition:
    """It keeps a place from now on, but its term and any oath begin only once it is valued."""
    oaths.check_room(play.view(realm))
    values = play.rules.valuations
    ambition = oaths.take(play, realm, worded(typed, sphere, next(iter(values.values()))), sworn=sworn, awaiting=True)
    options = [
        Option(key=key, label=row.name, hint=f"Renown {row.renown}, within {count(row.seasons, 'season')}. {row.about}")
        for key, row in values.items()
    ]
    manner = "It would be sworn in public." if sworn else "It would be kept secret."
    text = f"{realm.name} means to {ambition.aim}. {manner} What is it worth? /gm set can change either number later."
    _ask(play, ambition, VALUING, text, [*options, Option(key=_SEND_BACK, label="Send it back")])
    return ambition


@deed
def claim(play: Play, realm: Realm, ambition_id: str) -> None:
    """Tell the GM that it is done."""
    ambition = oaths.held(realm, ambition_id)
    if ambition.row:
        raise Refusal("That one is judged at each seasonal turn, with no need to ask.")
    if ambition.awaiting or oaths.questions(play, ambition):
        raise Refusal("That is already with the GM.")
    options = [Option(key=_MET, label="It is met"), Option(key=_NOT_YET, label="Not yet")]
    _ask(play, ambition, JUDGING, f"{realm.name} meant to {ambition.aim}, and says that it has.", options)


def fall_due(play: Play, realm: Realm, ambition: Ambition) -> None:
    if not oaths.questions(play, ambition):
        options = [Option(key=_MET, label="It is met"), Option(key=_FAILED, label="It has failed")]
        _ask(play, ambition, JUDGING, f"{realm.name} meant to {ambition.aim}, and its time is up.", options)


def valued(play: Play, decision: Decision, option: Option, cause: str) -> None:
    realm, ambition = _subject(play, decision)
    if (value := play.rules.valuations.get(option.key)) is None:
        play.tell(AmbitionValued(aim=ambition.aim, renown=0, seasons=0), only(realm.id))
        oaths.drop(play, realm, ambition)
        return
    ambition.renown, ambition.seasons = value.renown, value.seasons
    play.tell(AmbitionValued(aim=ambition.aim, renown=value.renown, seasons=value.seasons), only(realm.id))
    oaths.begin(play, realm, ambition)


def judged(play: Play, decision: Decision, option: Option, cause: str) -> None:
    realm, ambition = _subject(play, decision)
    if option.key == _NOT_YET:
        play.tell(AmbitionNotYetMet(aim=ambition.aim), only(realm.id))
    else:
        oaths.end(play, realm, ambition, Fate.MET if option.key == _MET else Fate.FAILED)


def _subject(play: Play, decision: Decision) -> tuple[Realm, Ambition]:
    realm = play.game.realms[required(decision.concerns)]
    return realm, oaths.held(realm, decision.terms_as(AmbitionTerms).ambition)


def _ask(play: Play, ambition: Ambition, kind: str, text: str, options: list[Option]) -> None:
    asked = Decision(
        kind=kind,
        realm=None,
        concerns=ambition.realm,
        title=f"A matter for {play.game.realms[ambition.realm].name}",  # A ruling may be posted under it.
        text=text,
        options=options,
        default=options[-1].key,
        due=None,
        terms=AmbitionTerms(ambition=ambition.id),
    )
    decisions.put(play, asked)
