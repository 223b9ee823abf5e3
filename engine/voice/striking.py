"""All that players have written or uploaded, piece by piece, and what striking a piece does to any text or game."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from engine.base import names, own_words
from engine.core.orders.lines import LineSpoken
from engine.state.events import Event
from engine.state.game import Game
from engine.state.holder import holders_in
from engine.state.people import Famed
from engine.state.polity import Polity
from engine.state.province import Province
from engine.state.rewording import reworded, texts_in
from engine.state.rival import Rival
from engine.story.quotations import Quoted
from engine.voice.place_names import ProvinceRenamed
from engine.voice.proclamations import Proclaimed


@dataclass(frozen=True)
class Piece:
    """Some words, an image or a realm's colour."""

    what: str  # "Motto of Aldmark"
    realms: tuple[str, ...] = ()  # whose it is, as far as that is known
    words: str = ""
    instead: str = own_words.STRUCK  # A province takes back its first name.
    image: str = ""
    colour: str = ""

    @property
    def key(self) -> str:
        """The same words are one piece, wherever they stand."""
        content = names.fold(self.words) or self.image or f"{self.realms}{self.colour}"
        return hashlib.sha256(content.encode()).hexdigest()[:16]

    def out_of(self, text: str) -> str:
        if self.words:
            return own_words.without(text, self.words, self.instead)
        return "" if text == self.image else text

    def out_of_game(self, game: Game) -> Game:
        struck = reworded(game.copied(), self.out_of)
        for polity in struck.polities():
            if polity.id in self.realms and polity.colour == self.colour:
                polity.colour = None
        for province in struck.provinces.values():
            if province.first_name == province.name:
                province.first_name = ""
        return struck.copied()  # Reading it again blanks the fields that were struck.


def pieces(game: Game, events: Iterable[Event]) -> list[Piece]:
    """What was told, newest first as `events` are; then what stands on pages; then what has not been told yet."""
    told, shown = [piece for event in events for piece in _told(game, event)], list(_shown(game))
    waiting = (Piece("Not yet told", words=words) for text in texts_in(game) for words in own_words.found_in(text))
    every = [*told, *shown, *waiting]
    # A province's name stands in all manner of news, so the piece that knows it for a name must be the one.
    best = {
        piece.key: piece for piece in (*reversed(every), *(one for one in every if one.instead != own_words.STRUCK))
    }
    return [piece for piece in dict.fromkeys(every) if best[piece.key] == piece]


def _told(game: Game, event: Event) -> Iterator[Piece]:
    fact, when = event.fact, event.happened.season_name
    if isinstance(fact, ProvinceRenamed):
        yield from _name(fact.province, fact.first_name, event.about)
        return
    match fact:
        case Proclaimed():
            what = f"Proclamation of {fact.realm}"
        case LineSpoken():
            what = f"Line on an order of {fact.realm}"
        case Quoted():
            what = f"Message from {fact.speaker or 'the table'}"
        case _:
            what = " and ".join(["Words", *(one.name for one in game.polities() if one.id in event.about)])
            what = what.replace("Words and", "Words of", 1)
    for text in texts_in(fact):
        yield from (Piece(f"{what}, {when}", event.about, words) for words in own_words.found_in(text))


def _name(name: str, first: str, realms: tuple[str, ...]) -> Iterator[Piece]:
    yield from (Piece(f"Name given to {first}", realms, words, first) for words in own_words.found_in(name))


def _shown(game: Game) -> Iterator[Piece]:
    for holder in holders_in(game, lambda module: True):
        whose, found = (holder.id if isinstance(holder, Polity) else holder.keeper or "",), []
        if isinstance(holder, Province) and holder.first_name:
            yield from _name(holder.name, holder.first_name, whose)
        if isinstance(holder, Polity):
            found += [
                Piece(f"Motto of {holder.name}", whose, own_words.bare(holder.motto)),
                Piece(f"Description of {holder.name}", whose, own_words.bare(holder.description)),
                Piece(f"Emblem of {holder.name}", whose, image=holder.emblem),
                Piece(f"Colour of {holder.name}", whose, colour=(holder.id in game.realms and holder.colour) or ""),
            ]
        if isinstance(holder, Famed):
            found += of_a_person(holder.ruler if isinstance(holder, Rival) else holder.name, whose[0], holder)
        yield from (piece for piece in found if piece.words or piece.image or piece.colour)
    for realm in game.realms.values():
        for order in (order for order in realm.orders if order.line):
            yield Piece(f"Line on a waiting order of {realm.name}", (realm.id,), own_words.bare(order.line))


def of_a_person(name: str, realm: str, person: Famed) -> Iterator[Piece]:
    if person.about:
        yield Piece(f"Description of {name}", (realm,), own_words.bare(person.about))
    if person.portrait:
        yield Piece(f"Portrait of {name}", (realm,), image=person.portrait)
