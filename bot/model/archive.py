"""Reading a campaign's stored rows."""

import logging
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TypeVar

from bot.model.passage import Passage
from bot.model.stored import StoredCampaign
from bot.text.dialect import Dialect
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


class Archive(StoredCampaign):
    @cached_property
    def game(self) -> Game:
        return Game.from_json(self.document)

    def onlooker(self) -> View:
        return View(self.game, load_rules(self.game.overrides), None)

    def chronicle(self) -> list[Passage]:
        return guarded(self.passages(), self.game)
