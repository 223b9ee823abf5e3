"""A campaign as it was stored at one moment. It is left unread, so that it can be handed to the worker for little."""

import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from bot.model.assets import key_of
from bot.model.passage import Passage
from bot.text.dialect import Dialect
from engine.base.calendar import Date
from engine.base.refusal import Refusal
from engine.core.view import View
from engine.rules import load_rules
from engine.state.game import Game

log = logging.getLogger(__name__)

T = TypeVar("T")
Stored = TypeVar("Stored")


def sound(rows: Iterable[Stored], read: Callable[[Stored], T]) -> list[T]:
    """One damaged row must not keep the others from being read."""
    found = []
    for row in rows:
        try:
            found.append(read(row))
        except (ValueError, Refusal) as error:
            log.warning("A damaged row of a campaign's history is passed over (%s)", type(error).__name__)
    return found


def guarded(stored: Iterable[str], game: Game) -> list[Passage]:
    """Passages to be shown."""
    passages, dialect = sound(stored, Passage.model_validate_json), Dialect.of(game)
    return [passage.reworded(dialect.guard) for passage in passages] if dialect else passages


@dataclass
class StoredTurn:
    dates: tuple[Date, Date] | None  # None for the turn under way, and where the record of its tick is damaged
    pages: list[bytes]
    passages: list[str]


@dataclass
class Archive:
    document: str
    turns: list[StoredTurn]  # The last is the one under way.
    stored_assets: list[bytes]

    @cached_property
    def game(self) -> Game:
        return Game.model_validate_json(self.document)

    @cached_property
    def assets(self) -> dict[str, bytes]:
        """By key, so one that is damaged is not found."""
        return {key_of(asset): asset for asset in self.stored_assets}

    def onlooker(self) -> View:
        return View(self.game, load_rules(self.game.overrides), None)

    def chronicle(self) -> list[Passage]:
        return guarded((passage for turn in self.turns for passage in turn.passages), self.game)

    def pages(self) -> list[bytes]:
        return [page for turn in self.turns for page in turn.pages]

    def dates(self) -> list[tuple[Date, Date | None]]:
        """When each turn began and ended. One whose tick is not on record took no time."""
        date = self.game.date
        found: list[tuple[Date, Date | None]] = [(date, None)]
        for turn in reversed(self.turns[:-1]):
            found.append(turn.dates or (date, date))
            date = found[-1][0]
        return found[::-1]
