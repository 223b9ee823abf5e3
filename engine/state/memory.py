"""What realms and rivals have done to each other. Covert acts enter it only when they come to light."""

from enum import StrEnum

from engine.base.calendar import Date
from engine.state.holder import Saved


class Did(StrEnum):
    WAR = "war"
    CONQUEST = "conquest"
    BROKEN_PACT = "broken-pact"
    RAID = "raid"
    PLOT = "plot"
    DEMAND = "demand"
    CLAIM = "claim"
    DENUNCIATION = "denunciation"
    UNDERCUTTING = "undercutting"
    THWARTING = "thwarting"
    REFUSAL = "refusal"

    AID = "aid"
    MARRIAGE = "marriage"
    PACT = "pact"
    GIFT = "gift"
    FAVOUR = "favour"


# Below 0 is a wrong and above it a kindness. To refuse a request is neither, though it may be resented.
GRAVITY = {
    Did.WAR: -3,
    Did.CONQUEST: -3,
    Did.BROKEN_PACT: -3,
    Did.RAID: -2,
    Did.PLOT: -2,
    Did.DEMAND: -1,
    Did.CLAIM: -1,
    Did.DENUNCIATION: -1,
    Did.UNDERCUTTING: -1,
    Did.THWARTING: -1,
    Did.REFUSAL: 0,
    Did.AID: 3,
    Did.MARRIAGE: 2,
    Did.PACT: 1,
    Did.GIFT: 1,
    Did.FAVOUR: 1,
}


class Memory(Saved):
    by: str
    to: str
    did: Did
    what: str  # "the raid on Greyford"
    date: Date
    province: str | None = None  # its id
    cause: str | None = None  # the event that told of it
    private: bool = False  # known only to the two

    @property
    def wrong(self) -> bool:
        return GRAVITY[self.did] < 0

    @property
    def kindness(self) -> bool:
        return GRAVITY[self.did] > 0

    @property
    def dated(self) -> str:
        """`the raid on Greyford in 1541`."""
        return f"{self.what} in {self.date.game_year}"
