"""The kinds of thing that one realm can do to another and be remembered for."""

from enum import StrEnum


class Did(StrEnum):
    WAR = "war"
    CONQUEST = "conquest"
    BROKEN_PACT = "broken-pact"
    RAID = "raid"
    PLOT = "plot"
    HARM = "harm"
    SIDING = "siding"  # joining a war that another began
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


WARRING = (Did.WAR, Did.SIDING)

# Below 0 is a wrong and above it a kindness. To refuse a request is neither, though it may be resented.
GRAVITY = {
    Did.WAR: -3,
    Did.CONQUEST: -4,
    Did.BROKEN_PACT: -3,
    Did.RAID: -2,
    Did.PLOT: -2,
    Did.HARM: -2,
    Did.SIDING: -1,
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
