"""What striking some pieces does to any text or game."""

from collections.abc import Collection

from pydantic_core import from_json, to_json

from engine.base import names, own_words
from engine.state.game import Game
from engine.state.given import Done
from engine.state.rewording import reworded
from engine.voice.pieces import VOICE_DEEDS, WORDED_DEEDS, Piece


class Strike:
    def __init__(self, pieces: Collection[Piece]) -> None:
        self._words = {names.fold(piece.words): piece.instead for piece in pieces if piece.words}
        self._images = {piece.image for piece in pieces if piece.image}
        self._colours = {(realm, piece.colour) for piece in pieces if piece.colour for realm in piece.realms}

    def may_change(self, document: bytes) -> bool:
        signs = (*self._images, *(own_words.MARKS if self._words else ()))
        return any(sign.encode() in document for sign in signs)

    def out_of(self, text: str) -> str:
        return "" if text in self._images else own_words.without(text, self._words)

    def out_of_game(self, game: Game) -> Game:
        struck = game.copied()
        for record in (struck.done, *(given.done for given in struck.ahead)):
            record[:] = [kept for done in record if (kept := self._out_of_deed(done))]
        reworded(struck, self.out_of)
        for polity in struck.polities():
            if (polity.id, polity.colour) in self._colours:
                polity.colour = None
        for province in struck.provinces.values():
            if province.first_name == province.name:
                province.first_name = ""
        return struck.copied()  # Reading it again blanks the fields that were struck.

    def _out_of_deed(self, done: Done) -> Done | None:
        """It has the words as they were typed, and would say them again after an undo."""
        # Any other deed's unmarked text may be a key that only looks like the words.
        strike = self._out_of_typed if done.deed.startswith(WORDED_DEEDS) else self.out_of
        if (struck := reworded(from_json(done.arguments), strike)) == from_json(done.arguments):
            return done
        if done.deed.startswith(VOICE_DEEDS):
            return None
        return done.altered(arguments=to_json(struck).decode(), words="")

    def _out_of_typed(self, text: str) -> str:
        return text and self._words.get(names.fold(text), text)
