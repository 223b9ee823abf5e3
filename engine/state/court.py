"""The part of a realm's sheet that Realm Management keeps."""

from typing import Annotated

from engine.calendar import Date
from engine.state.holder import Holder, Saved, Tracked
from engine.state.officer import Officer


class Begun(Saved):
    """How a Construction started, for the chronicle to recall when it is finished."""

    date: Date
    officer: str
    event: str


class Court(Holder):
    government: str
    civics: list[str]
    prosperity: Annotated[int, Tracked("Prosperity", high=100)]
    enthusiasm: Annotated[int, Tracked("Enthusiasm", high=100)]
    prestige: Annotated[int, Tracked("Prestige Points", high=100)] = 0
    advantages: Annotated[dict[str, int], Tracked("{}", keys="advantages")] = {}
    officers: dict[str, Officer] = {}
    ruler: str | None = None
    constructions: list[str] = []  # finished, oldest first
    works: Annotated[dict[str, int], Tracked("{} DoS", keys="constructions")] = {}  # begun and paid for
    begun: dict[str, Begun] = {}
    invested: Annotated[dict[str, int], Tracked("DoS bought for {}", keys="projects")] = {}
    imported: list[str] = []  # resources that it counts as having
    reformed: Date | None = None  # when the GM last changed its government
    poorer_realms: int = 0  # recounted as each Chapter starts, so that it gives away no one realm's Prosperity
    chapters: int = 0  # how many it has finished
