"""What a rival's ruler has set out to do."""

from enum import StrEnum
from typing import Annotated

from pydantic import NonNegativeInt

from engine.base.calendar import Date
from engine.rules.row import Of
from engine.state.holder import Holder, Saved, Tracked


class Phase(StrEnum):
    BROODING = "brooding"
    SIGNS = "signs"
    ASKED = "asked"
    WAR = "war"


class Way(StrEnum):
    """How a realm can take a hand in a design."""

    HELP = "help"
    BUY_OFF = "buy-off"
    FOIL = "foil"


class Sign(Saved):
    """Something that everyone has noticed about a rival."""

    date: Date
    told: str


class Design(Holder):
    """Its name is that of its storyline, and its words are as they were when it was formed."""

    kind: Annotated[str, Of("designs")]
    toward: str
    against: str | None = None  # a third party
    province: str | None = None
    holder: str | None = None  # of that province, at the start
    officer: str | None = None  # the Aide that it means to win over
    person: str | None = None  # its agent, by name
    aim: str = ""
    reason: str = ""
    recalled: str = ""  # the memory behind it
    stake: str = ""
    foil: str = ""  # the words for foiling it
    story: str = ""
    cause: str | None = None  # its latest public event
    began: Date
    phase: Phase = Phase.BROODING
    signs: NonNegativeInt = 0  # how many have been seen
    seasons_left: Annotated[int, Tracked("Seasons left", high=400)]  # until the deed
    put_off: NonNegativeInt = 0  # seasons
    chance: Annotated[int, Tracked("Chance", low=1, high=99)]
    marched: Date | None = None
    spies: list[str] = []  # the realms that have found it out
    tried: dict[str, list[Way]] = {}  # by realm

    @property
    def keeper(self) -> str | None:
        return None
