"""Words from the table's own talk, which a player offers for the chronicle and the GM lets in."""

from engine.base import names, own_words
from engine.base.refusal import Refusal
from engine.core import decisions
from engine.core.gate import deed_while_locked
from engine.core.play import Play
from engine.state.decisions import Decision, Option, QuotationTerms
from engine.state.events import EVERYONE, Fact, only
from engine.state.realm import Realm

KIND = "quotation"
MOST_WAITING = 5  # from one realm

_ADD = Option(key="add", label="Add it", hint="Everyone can then read it, for good.")
_LEAVE = Option(key="leave", label="Leave it out")


class Quoted(Fact, weight=6):
    told: str
    speaker: str
    link: str  # to where it was said


class QuotationJudged(Fact):
    speaker: str
    added: bool


@deed_while_locked
def offer(play: Play, realm: Realm, typed: str, speaker: str, link: str, *, in_private: bool) -> None:
    terms = QuotationTerms(
        realm=realm.id, words=own_words.written(typed, names.LONG_TEXT_LIMIT), speaker=speaker, link=link
    )
    waiting = [one.terms for one in play.game.decisions.values() if isinstance(one.terms, QuotationTerms)]
    if any(one.link == link and one.realm == realm.id for one in waiting):
        raise Refusal("That message is already waiting for the GM's leave.")
    if sum(one.realm == realm.id for one in waiting) >= MOST_WAITING:
        raise Refusal(f"{realm.name} has {MOST_WAITING} messages waiting for the GM's leave already.")
    warning = "\n\nIt was said where not everyone can read it." if in_private else ""
    asked = Decision(
        kind=KIND,
        realm=None,
        title=f"{realm.name} offers this for the chronicle",
        text=f"{speaker}: {terms.words}{warning}",
        options=[_ADD, _LEAVE],
        default=_LEAVE.key,
        due=None,
        terms=terms,
    )
    decisions.put(play, asked)


def judged(play: Play, asked: Decision, option: Option, cause: str) -> None:
    terms, added = asked.terms_as(QuotationTerms), option.key == _ADD.key
    about = [terms.realm] if terms.realm in play.game.realms else []
    if added:
        enter(play, terms.words, terms.speaker, terms.link, about)
    if about:
        play.tell(QuotationJudged(speaker=terms.speaker, added=added), only(terms.realm))


def enter(play: Play, typed: str, speaker: str, link: str, about: list[str]) -> None:
    quoted = Quoted(told=own_words.written(typed, names.LONG_TEXT_LIMIT), speaker=names.clean(speaker), link=link)
    play.tell(quoted, EVERYONE, about)
