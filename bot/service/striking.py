"""Striking words or an image from all that is kept, so that no undo or export brings them back."""

import zlib
from collections.abc import Callable, Collection, Container, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

from pydantic_core import from_json, to_json

from bot.model.archive import Archive
from bot.model.campaign import Campaign
from bot.model.change import Change, Post, Shelf, StoredText
from bot.model.finale import Finale
from bot.model.journal import read_events
from bot.model.passage import Passage
from bot.service import finale
from bot.service.games import Games
from engine.base import own_words
from engine.base.refusal import Refusal
from engine.state.events import Event
from engine.state.game import Game
from engine.state.rewording import reworded
from engine.voice import pieces
from engine.voice.pieces import Piece
from engine.voice.strike import Strike

T = TypeVar("T")

_MARK = own_words.OPEN.encode()
_DAMAGE = (ValueError, zlib.error)  # A row that cannot be read shows nothing to anyone.


class Prepared(NamedTuple):
    pieces: Collection[Piece]
    rewritten: list[StoredText]
    finale: Finale | None


async def every_piece(games: Games, campaign: Campaign) -> list[Piece]:
    """The secret ones too."""
    return await games.luxuries.on_archive(campaign, _every_piece, journal=True)


def _every_piece(archive: Archive) -> list[Piece]:
    remembered = [one for passage in archive.chronicle() for one in passage.remembered]
    return pieces.every(archive.game, _worded_events(reversed(archive.pages())), remembered)


async def with_keys(games: Games, campaign: Campaign, keys: Container[str]) -> list[Piece]:
    """Even those that have been replaced, or that only an undo would bring back."""
    pages, passages, snapshots = [
        await games.store.texts(campaign.id, shelf) for shelf in (Shelf.JOURNAL, Shelf.CHRONICLE, Shelf.SNAPSHOTS)
    ]

    def ever_kept() -> Iterator[Piece]:
        remembered = (one for passage in _readable(Passage.model_validate_json, passages) for one in passage.remembered)
        events = _worded_events(page.data for page in pages)
        yield from pieces.every(campaign.game, events, remembered) + pieces.recorded(campaign.game)
        for game in _readable(Game.from_json, snapshots):
            yield from pieces.every(game, (), ()) + pieces.recorded(game)

    return await games.compute(lambda: pieces.once_each([piece for piece in ever_kept() if piece.key in keys]))


def _worded_events(pages: Iterable[bytes]) -> Iterator[Event]:
    for page in pages:
        with suppress(*_DAMAGE):
            if _MARK in (text := zlib.decompress(page)):
                yield from reversed(read_events(to_json([e for e in from_json(text) if _MARK in to_json(e)])))


def _readable(read: Callable[[bytes], T], rows: Iterable[StoredText]) -> Iterator[T]:
    for row in rows:
        with suppress(*_DAMAGE):
            yield read(row.data)


async def find(games: Games, campaign: Campaign, key: str) -> Piece:
    for piece in await every_piece(games, campaign):
        if piece.key == key:
            return piece
    raise Refusal("That has been struck or changed already, so nothing was changed.")


async def prepare(games: Games, key: str, campaign: Campaign) -> Prepared:
    struck, stored = [await find(games, campaign, key)], partial(_stored, games, campaign)
    rewritten = await games.luxuries.apart_on(campaign.guild_id, stored, partial(_rewritten, Strike(struck)))
    return Prepared(struck, rewritten, await finale.read(games, campaign))


async def strike_out(games: Games, change: Change, struck: Collection[Piece]) -> None:
    """All within the change, for what must not be turned away however busy the worker is."""
    rewritten = await games.compute(partial(_rewritten, Strike(struck), await _stored(games, change.campaign)))
    carry_out(change, Prepared(struck, rewritten, await finale.read(games, change.campaign)))


def carry_out(change: Change, prepared: Prepared) -> None:
    campaign, strike = change.campaign, Strike(prepared.pieces)
    change.rewritten = prepared.rewritten
    campaign.game = change.play.game = strike.out_of_game(campaign.game)
    if prepared.finale:
        campaign.game.ending.finale = change.keep(reworded(prepared.finale, strike.out_of).packed())
    change.breaks_the_seal = change.drops_assets = True


async def _stored(games: Games, campaign: Campaign) -> list[StoredText]:
    return [row for shelf in _REWRITERS for row in await games.store.texts(campaign.id, shelf)]


def _rewritten(strike: Strike, stored: list[StoredText]) -> list[StoredText]:
    changed = []
    for row in stored:
        with suppress(*_DAMAGE):
            if data := _REWRITERS[row.shelf](row.data, strike):
                changed.append(row._replace(data=data))
    return changed


def _json(text: bytes, strike: Strike) -> bytes | None:
    """None if nothing in it is struck."""
    if not strike.may_change(text):
        return None
    struck = reworded(from_json(text), strike.out_of)
    return None if struck == from_json(text) else to_json(struck)


def _page(packed: bytes, strike: Strike) -> bytes | None:
    return (text := _json(zlib.decompress(packed), strike)) and zlib.compress(text)


def _snapshot(text: bytes, strike: Strike) -> bytes | None:
    game = Game.from_json(text)
    return None if (struck := strike.out_of_game(game)) == game else struck.to_json().encode()


def _post(text: bytes, strike: Strike) -> bytes | None:
    post = Post.model_validate_json(text)
    card = _json(post.card.encode(), strike)
    return card and post.model_copy(update={"card": card.decode()}).model_dump_json().encode()


_REWRITERS: dict[Shelf, Callable[[bytes, Strike], bytes | None]] = {
    Shelf.JOURNAL: _page,
    Shelf.CHRONICLE: _json,
    Shelf.SNAPSHOTS: _snapshot,
    Shelf.POSTS: _post,
}
