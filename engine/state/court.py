"""The part of a realm's sheet that Realm Management keeps."""

from typing import Annotated

from engine.base.calendar import Date
from engine.rules.row import Of
from engine.state.holder import Holder, Kept, Saved, Tracked
from engine.state.officer import Officer


class Begun(Saved):
    """How a Construction started, for the chronicle to recall when it is finished."""

    date: Date
    officer: str
    event: str


class Proposition(Kept):
    """A job on offer to a realm."""

    text: str
    skills: tuple[str, ...]
    needed: int
    dos: Annotated[int, Tracked("DoS")] = 0
    advantages: Annotated[dict[str, int], Of("advantages")] = {}
    xp: int = 0
    risk: int = 0  # each officer's chance of injury when a test fails, in percent
    until: Date  # the last seasonal turn at which it can be worked on
    row: Annotated[str | None, Of("propositions")] = None  # none for one that the GM wrote
    gm_settles: bool = False
    party: list[str] = []  # who has gone, while the GM's word is awaited
    twist: int | None = None  # its hidden modifier, once that is known
    scouted: bool = False  # by Secret Intel


class ChapterLog(Saved):
    """What a realm had as the Chapter began, from which its gains are read off, and what it has played since."""

    advantages: dict[str, int] = {}
    armory: dict[str, int] = {}
    xp: dict[str, int] = {}
    played: dict[str, int] = {}


class Court(Holder, mixin=True):
    government: Annotated[str, Of("governments")]
    civics: Annotated[list[str], Of("civics")]
    prosperity: Annotated[int, Tracked("Prosperity", high=100)]
    enthusiasm: Annotated[int, Tracked("Enthusiasm", high=100)]
    prestige: Annotated[int, Tracked("Prestige Points", high=100)] = 1
    advantages: Annotated[dict[str, int], Tracked("{}", keys="advantages")] = {}
    officers: dict[str, Officer] = {}
    ruler: str | None = None
    constructions: Annotated[list[str], Of("constructions")] = []  # finished, oldest first
    works: Annotated[dict[str, int], Tracked("{} DoS", keys="constructions")] = {}  # begun and paid for
    begun: dict[str, Begun] = {}
    invested: Annotated[dict[str, int], Tracked("DoS bought for {}", keys="projects")] = {}
    armory: Annotated[dict[str, int], Tracked("{}", keys="items")] = {}
    coaching: Annotated[int, Tracked("Train Aide points")] = 0
    propositions: dict[str, Proposition] = {}
    recent_propositions: list[str] = []  # rows that are not to come round again yet
    log: ChapterLog = ChapterLog()
    imported: Annotated[list[str], Of("resources")] = []  # resources that it counts as having
    reformed: Date | None = None  # when the GM last changed its government
    poorer_realms: int = 0  # recounted as each Chapter starts, so that it gives away no one realm's Prosperity
    chapters: int = 0  # how many it has finished

    @property
    def adventurers(self) -> list[Officer]:
        return [officer for officer in self.officers.values() if officer.adventurer]

    @property
    def aides(self) -> list[Officer]:
        return [officer for officer in self.officers.values() if not officer.adventurer]
