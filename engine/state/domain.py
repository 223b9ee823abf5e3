"""The part of a realm's sheet that holds its factions, its ruling family and what is still to befall it."""

from typing import Annotated

from engine.base.calendar import Date
from engine.rules.row import Of
from engine.state.decisions import Scene
from engine.state.holder import Holder, Kept, Saved, Tracked
from engine.state.people import Exile, Kin, Quarrel


class Omen(Saved):
    """A later event that an earlier one has scheduled."""

    sequel: Annotated[str, Of("sequels")]
    began: Date
    due: Date
    scene: Scene
    cause: str | None = None
    story: str | None = None


class PendingMatter(Saved):
    """A domain matter that has been announced, and is delegated when it falls due."""

    id: str
    kind: Annotated[str, Of("matters")]
    text: str
    due: Date
    scene: Scene
    cause: str


class Marriage(Saved):
    officer: str
    spouse: str
    spouse_born: Date
    house: str  # what the spouse's kin are called: a faction or another realm
    since: Date
    kin: str | None = None


class Child(Saved):
    """Unborn and unnamed until `born`, and an officer once of age."""

    parent: str  # the officer, who may since have died
    parents: str  # both names
    born: Date
    name: str = ""
    officer: str | None = None
    kin: str | None = None


class Dragon(Kept):
    age: Annotated[int, Tracked("Age", high=10_000)] = 0
    eggs: Annotated[int, Tracked("Eggs", high=100)] = 0


class Domain(Holder, mixin=True):
    factions: Annotated[dict[str, int], Tracked("{} loyalty", low=-5, high=5, keys="factions")] = {}
    demands_heard: int = 0
    met: dict[str, list[str]] = {}  # the latest rows that it has met of each table, the oldest first
    matters: list[PendingMatter] = []
    omens: list[Omen] = []
    capital_raided: Date | None = None  # when raiders last reached it
    heir: str | None = None
    marriages: list[Marriage] = []
    children: list[Child] = []  # the eldest first
    vacancies: list[str] = []  # posts that the next year-tick fills
    kin: dict[str, Kin] = {}
    quarrel: Quarrel | None = None
    exiles: dict[str, Exile] = {}
    dragons: dict[str, Dragon] = {}
