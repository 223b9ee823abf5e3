"""All that players have written or uploaded, piece by piece."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pydantic_core import from_json

from engine.base import own_words
from engine.base.phrases import listed
from engine.core.orders.lines import LineSpoken
from engine.core.record import key_of
from engine.state.decisions import TreatyTerms
from engine.state.events import EVERYONE, GM_ONLY, Audience, Event, only
from engine.state.game import Game
from engine.state.holder import holders_in
from engine.state.people import Famed, Person
from engine.state.polity import Polity
from engine.state.province import Province
from engine.state.rewording import texts_in
from engine.state.rival import Rival
from engine.state.voice import Remembered
from engine.story import quotations
from engine.story.quotations import Quoted
from engine.treaties import drafting
from engine.voice.place_names import ProvinceRenamed
from engine.voice.proclamations import Proclaimed

_VAGUE = "Words"
VOICE_DEEDS = "voice."  # A strike drops these deeds whole.
WORDED_DEEDS = (VOICE_DEEDS, key_of(drafting.word.do), key_of(quotations.offer.do))  # These record words unmarked.


@dataclass(frozen=True)
class Piece:
    """Some words, an image or a realm's colour."""

    what: str  # "Motto of Aldmark"
    realms: tuple[str, ...] = ()  # whose it is, as far as that is known
    words: str = ""
    instead: str = own_words.STRUCK  # A province takes back its first name.
    image: str = ""
    colour: str = ""
    known: Audience = EVERYONE

    @property
    def is_vague(self) -> bool:
        return self.what.startswith(_VAGUE)

    @property
    def key(self) -> str:
        """The same words are one piece, wherever they stand."""
        return own_words.key(self.words or self.image or f"{self.realms}{self.colour}")


def every(game: Game, events: Iterable[Event], remembered: Iterable[Remembered]) -> list[Piece]:
    """Treaties; what was told, in the order of `events`; then what stands on pages; then what has not been told yet."""
    told = [piece for event in events for piece in _told(game, event)]
    gone = [piece for one in remembered for piece in _of_a_person(one.name, one.realm, one)]
    untold = [
        Piece(f"{_VAGUE} not yet told", (), words, known=GM_ONLY)
        for words in _words_in(game.to_data(exclude={"done", "ahead"}))
    ]
    return once_each([*_of_treaties(game), *told, *_shown(game), *gone, *untold])


def once_each(found: list[Piece]) -> list[Piece]:
    """Of those with one key, keep a province's name, or else a public piece, or else the most exactly labelled."""
    ranked = sorted(found, key=lambda one: (one.instead == own_words.STRUCK, not one.known.everyone, one.is_vague))
    best = {piece.key: piece for piece in reversed(ranked)}
    return [piece for piece in found if best[piece.key] is piece]


def recorded(game: Game) -> list[Piece]:
    """Whatever may be words in the record of deeds, which has even those that were replaced or declined."""
    deeds = (done for record in (game.done, *(given.done for given in game.ahead)) for done in record)
    texts = (
        text for done in deeds if done.deed.startswith(WORDED_DEEDS) for text in texts_in(from_json(done.arguments))
    )
    return [Piece(_VAGUE, words=text) for text in texts if text]


def _words_in(part: object) -> list[str]:
    return [words for text in texts_in(part) for words in own_words.found_in(text)]


def _told(game: Game, event: Event) -> Iterator[Piece]:
    match fact := event.fact:
        case ProvinceRenamed():
            yield from _name(fact.province, fact.first_name, event.about)
            return
        case Proclaimed():
            what = f"Proclamation of {fact.realm}"
        case LineSpoken():
            what = f"Line on an order of {fact.realm}"
        case Quoted():
            what = f"Message from {fact.speaker or 'the table'}"
        case _:
            what = f"{_VAGUE} of {_named(game, event.about) or 'a player'}"
    for words in _words_in(fact):
        yield Piece(f"{what}, {event.happened.season_name}", event.about, words, known=event.audience)


def _named(game: Game, realms: tuple[str, ...]) -> str:
    return listed(one.name for one in game.polities() if one.id in realms)


def _name(name: str, first: str, realms: tuple[str, ...]) -> Iterator[Piece]:
    yield from (Piece(f"Name given to {first}", realms, words, first) for words in own_words.found_in(name))


def _shown(game: Game) -> Iterator[Piece]:
    for holder in holders_in(game, lambda module: True):
        if isinstance(holder, Polity):
            yield from _of_a_realm(holder)
        if isinstance(holder, Rival):
            yield from _of_a_person(holder.ruler, holder.id, holder)
        elif isinstance(holder, Person):
            yield from _of_a_person(holder.name, holder.realm, holder)
        elif isinstance(holder, Province) and holder.first_name:
            yield from _name(holder.name, holder.first_name, (holder.owner or "",))
    for realm in game.realms.values():
        if realm.colour:
            yield Piece(f"Colour of {realm.name}", (realm.id,), colour=realm.colour)
        for words in _words_in([order.line for order in realm.orders]):
            yield Piece(f"Line on a waiting order of {realm.name}", (realm.id,), words, known=only(realm.id))


def _of_treaties(game: Game) -> Iterator[Piece]:
    waiting = [one.terms.draft for one in game.decisions.values() if isinstance(one.terms, TreatyTerms)]
    readers = [
        *((one, only(*one.parties) if one.secret else EVERYONE) for one in game.treaties.values()),
        *((one, only(*one.parties)) for one in waiting),
        *((one, only(own)) for own, drafts in game.drafts.items() for one in drafts.values()),
    ]
    for treaty, known in readers:
        between = _named(game, treaty.parties)
        for what, text in (("Name", treaty.name), ("Wording", treaty.wording)):
            for words in own_words.found_in(text):
                yield Piece(f"{what} of a treaty between {between}", treaty.parties, words, known=known)


def _of_a_realm(polity: Polity) -> Iterator[Piece]:
    for what, words in (("Motto", polity.motto), ("Description", polity.description)):
        if words:
            yield Piece(f"{what} of {polity.name}", (polity.id,), own_words.bare(words))
    if polity.emblem:
        yield Piece(f"Emblem of {polity.name}", (polity.id,), image=polity.emblem)


def _of_a_person(name: str, realm: str, person: Famed | Remembered) -> Iterator[Piece]:
    if person.about:
        yield Piece(f"Description of {name}", (realm,), own_words.bare(person.about))
    if person.portrait:
        yield Piece(f"Portrait of {name}", (realm,), image=person.portrait)
