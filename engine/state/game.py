"""The whole game, as one document that does not grow with its history."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import chain
from typing import Any, Literal, Self

from engine.base.calendar import Date
from engine.state.covert import Covert
from engine.state.crisis import Crises
from engine.state.decisions import Decision
from engine.state.ending import Ending
from engine.state.geography import Homeland, Site
from engine.state.given import Done, Given
from engine.state.holder import Saved
from engine.state.memory import Memory
from engine.state.polity import Polity
from engine.state.province import Province
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.state.setting import Setting
from engine.state.storyline import Storyline
from engine.state.thread import Thread
from engine.state.treaty import Draft, Treaty
from engine.state.war import Affairs, Fealty


class Wars(StrEnum):
    """On whom players may declare war without the GM's approval."""

    ASK = "ask"
    RIVALS = "rivals"
    OPEN = "open"


class GameSettings(Saved):
    estates: bool = False
    houses: bool = False
    wars: Wars = Wars.ASK
    crises: bool = True

    def has(self, module: str | None) -> bool:
        """Whether a module, `estates` or `houses`, is switched on. What belongs to no module always is."""
        return module is None or bool(getattr(self, module))


class Game(Saved):
    version: Literal[2] = 2
    seed: int
    date: Date
    foreseen: Date | None = None  # after an undo, the players have seen the dice up to this date
    ahead: list[Given] = []  # and this is what was done on the dates to come, soonest first
    settings: GameSettings = GameSettings()
    ending: Ending = Ending()
    setting: Setting = Setting()
    overrides: dict[str, Any] = {}
    rival_neighbours: int = 3  # how many rivals a new realm borders, at least
    outlines: str | None = None  # the key under which the map's shapes are kept beside the game
    homelands: list[Homeland] = []  # in the order that they will be given out
    # The next five stand together, since a run of orders saves them from the text of the save before.
    uncharted: list[Site] = []
    provinces: dict[str, Province] = {}
    realms: dict[str, Realm] = {}
    rivals: dict[str, Rival] = {}
    done: list[Done] = []  # since the last tick
    threads: dict[str, Thread] = {}
    storylines: dict[str, Storyline] = {}
    decisions: dict[str, Decision] = {}
    affairs: Affairs = Affairs()
    fealties: dict[str, Fealty] = {}  # by vassal
    treaties: dict[str, Treaty] = {}
    drafts: dict[str, dict[str, Draft]] = {}  # of treaties, by whose they are and then by whom they are for
    crises: Crises = Crises()
    covert: Covert = Covert()
    memories: list[Memory] = []  # oldest first
    asked: dict[str, dict[str, Date]] = {}  # when rivals last raised each topic with each realm or rival
    heard: dict[str, int] = {}  # the season in which each of the rules' wordings was last news, by its checksum
    figures: dict[str, dict[str, int | str]] = {}  # the GM's own figures and notes, by the id of what has them
    counters: dict[str, int] = {}

    def polity(self, polity_id: str) -> Realm | Rival:
        return self.realms.get(polity_id) or self.rivals[polity_id]

    def polities(self) -> Iterator[Realm | Rival]:
        return chain(self.realms.values(), self.rivals.values())

    def lands(self, polity: Polity) -> list[Province]:
        provinces = self.provinces
        return [provinces[key] for key in polity.provinces]

    def neighbours(self, polity: Polity) -> list[str]:
        """The ids of the realms and rivals that it borders."""
        provinces = self.provinces
        owners = {provinces[near].owner or "" for key in polity.provinces for near in provinces[key].neighbours}
        return sorted(owners - {"", polity.id})

    def count(self, owner: str, kind: str) -> int:
        """The next number of its kind. Each owner counts alone, so that a gap gives away nobody else's doings."""
        key, counters = f"{owner}.{kind}", self.counters
        number = counters[key] = counters.get(key, 0) + 1
        return number

    def new_id(self, owner: str, kind: str) -> str:
        return f"{owner}.{kind}{self.count(owner, kind)}"

    def lock(self, foreseen: Date) -> None:
        """Keep every realm's orders as they are until the dice that have been seen are spent."""
        self.foreseen = foreseen
        for realm in self.realms.values():
            realm.orders_locked = True

    def unlock(self) -> None:
        self.foreseen = None
        for realm in self.realms.values():
            realm.orders_locked = False

    def renew_lock(self) -> None:
        """After a tick, a lock holds only if dice that have been seen are still to fall."""
        if self.foreseen and self.date < self.foreseen:
            self.lock(self.foreseen)
        else:
            self.unlock()

    def copied(self) -> Self:
        return self.from_json(self.to_json())  # Twice as fast as a deep copy.
