"""What a measure is, and what it is taken of."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from engine.base.calendar import Date
from engine.base.optional import required
from engine.rules import Rules
from engine.state.decisions import Scene
from engine.state.game import Game
from engine.state.officer import Officer
from engine.state.province import Province
from engine.state.realm import Realm
from engine.state.rival import Rival

NEVER = 999  # the seasons since something that has not happened
NOBODY = Scene()  # shared, and so never to be changed


class Subject(Struct):
    """A realm or a rival, with whoever and whatever has been cast beside it."""

    game: Game
    rules: Rules
    polity: Realm | Rival
    scene: Scene

    @property
    def other(self) -> Realm | Rival:
        return self.game.polity(required(self.scene.other))

    @property
    def province(self) -> Province:
        return self.game.provinces[required(self.scene.province)]

    @property
    def officer(self) -> Officer:
        return self.game.realms[self.polity.id].officers[required(self.scene.officer)]

    @property
    def work(self) -> str:
        return required(self.scene.work)

    @property
    def lands(self) -> list[Province]:
        return self.game.lands(self.polity)

    def seasons_since(self, date: Date | None) -> int:
        return self.game.date.seasons - date.seasons if date else NEVER


@dataclass(frozen=True, slots=True)
class Measure:
    """A named whole number. Its words follow "not" if it is a yes or no, and otherwise stand before "at least 3"."""

    words: str
    read: Callable[..., Any]  # given the subject and, if it has `keys`, the key; of a yes or no, only its truth counts
    yes_or_no: bool = False
    keys: str | None = None  # the rules table whose row follows a colon in its name, and fills `{}` in its words
    public: bool = False  # whether anyone can tell it of another realm or its provinces
    secret: bool = False  # whether it is hidden even from the realm that is measured
    tally: bool = False  # whether it counts things done, and so only ever rises
    yearly: bool = False  # whether it moves only at a year's end


def number(words: str, read: Callable[[Subject], int], *, public: bool = False, secret: bool = False) -> Measure:
    return Measure(words, read, public=public, secret=secret)


def whether(words: str, read: Callable[[Subject], object], *, public: bool = False, secret: bool = False) -> Measure:
    return Measure(words, read, yes_or_no=True, public=public, secret=secret)


def keyed(
    words: str, keys: str, read: Callable[[Subject, str], int], *, yes_or_no: bool = False, public: bool = False
) -> Measure:
    return Measure(words, read, yes_or_no, keys, public)
