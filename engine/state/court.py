"""The part of a realm's sheet that Realm Management keeps."""

from typing import Annotated

from engine.state.holder import Holder, Tracked
from engine.state.officer import Officer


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
    imported: list[str] = []  # resources that it counts as having
    poorer_realms: int = 0  # recounted as each Chapter starts, so that it gives away no one realm's Prosperity
    chapters: int = 0  # how many it has finished
