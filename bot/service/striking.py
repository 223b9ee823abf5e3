"""The GM strikes words or an image from all that is kept, so that no undo or export brings them back."""

import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress

from pydantic_core import from_json, to_json

from bot.model.campaign import Campaign
from bot.model.change import Change, Post, Shelf, StoredText
from bot.model.journal import read_events
from bot.service import finale
from bot.service.games import Games
from engine.base import own_words
from engine.base.refusal import Refusal
from engine.state.events import Event
from engine.state.game import Game
from engine.state.rewording import reworded
from engine.voice import pieces
from engine.voice.pieces import Piece

_MARK = own_words.OPEN.encode()
_DAMAGE = (ValueError, zlib.error)  # A row that cannot be read shows nothing to anyone.


async def every_piece(games: Games, campaign: Campaign) -> list[Piece]:
    """The secret ones too."""
    pages = await games.store.texts(campaign.id, Shelf.JOURNAL)
    remembered = [one for passage in await games.history.passages(campaign) for one in passage.remembered]

    def events() -> Iterator[Event]:
        for page in (page for page in pages if page.turn >= campaign.first_turn):
            with suppress(*_DAMAGE):
                if _MARK in (text := zlib.decompress(page.data)):
                    yield from reversed(read_events(to_json([e for e in from_json(text) if _MARK in to_json(e)])))

    return await games.compute(lambda: pieces.every(campaign.game, events(), remembered))


async def find(games: Games, campaign: Campaign, key: str) -> Piece:
    for piece in await every_piece(games, campaign):
        if piece.key == key:
            return piece
    raise Refusal("That has been struck or changed already, so nothing was changed.")


async def strike(games: Games, change: Change, key: str) -> Piece:
    campaign = change.campaign
    piece = await find(games, campaign, key)
    stored = [row for shelf in Shelf for row in await games.store.texts(campaign.id, shelf)]
    change.rewritten = await games.compute(lambda: list(_rewritten(stored, piece)))
    campaign.game = change.play.game = piece.out_of_game(campaign.game)
    if last_words := await finale.read(games, campaign):
        campaign.game.ending.finale = change.keep(reworded(last_words, piece.out_of).packed())
    change.breaks_the_seal = change.drops_assets = True
    return piece


def _rewritten(stored: list[StoredText], piece: Piece) -> Iterator[StoredText]:
    for row in stored:
        with suppress(*_DAMAGE):
            if data := _REWRITERS[row.shelf](row.data, piece):
                yield row._replace(data=data)


def _json(text: bytes, piece: Piece) -> bytes | None:
    """None if the piece is not in it."""
    if not (piece.image.encode() in text if piece.image else any(mark.encode() in text for mark in own_words.MARKS)):
        return None
    struck = reworded(from_json(text), piece.out_of)
    return None if struck == from_json(text) else to_json(struck)


def _page(packed: bytes, piece: Piece) -> bytes | None:
    return (text := _json(zlib.decompress(packed), piece)) and zlib.compress(text)


def _snapshot(text: bytes, piece: Piece) -> bytes | None:
    game = Game.model_validate_json(text)
    return None if (struck := piece.out_of_game(game)) == game else struck.model_dump_json().encode()


def _post(text: bytes, piece: Piece) -> bytes | None:
    post = Post.model_validate_json(text)
    card = _json(post.card.encode(), piece)
    return card and post.model_copy(update={"card": card.decode()}).model_dump_json().encode()


_REWRITERS: dict[Shelf, Callable[[bytes, Piece], bytes | None]] = {
    Shelf.JOURNAL: _page,
    Shelf.CHRONICLE: _json,
    Shelf.SNAPSHOTS: _snapshot,
    Shelf.POSTS: _post,
}
