"""The part of a realm's sheet that holds its Renown, and what it was won for."""

from typing import Annotated

from pydantic import NonNegativeInt

from engine.base.calendar import Date
from engine.rules.row import Of
from engine.state.holder import MOST, Holder, Saved, Tracked


class Prize(Saved):
    """Land that was won from another player's realm."""

    province: str
    other: str


class Feat(Saved):
    """Something that won a realm Renown."""

    what: str  # it completes "Aldmark …", as in "took Greyford from Varn"
    sphere: Annotated[str, Of("spheres")]
    renown: int
    date: Date
    secret: bool = False
    prize: Prize | None = None  # if that goes back, so does the Renown


class Laurels(Saved):
    """All that a realm has won, which is kept for it while it is a rival."""

    renown: Annotated[int, Tracked("Renown", low=-MOST)] = 0  # which everyone knows
    unsung: Annotated[int, Tracked("Unsung Renown", low=-MOST)] = 0  # won in secret, and counted when the year ends
    reckoned: int = 0  # its Renown when the last year ended
    feats: list[Feat] = []  # the greatest, oldest first
    exploits: dict[str, NonNegativeInt] = {}  # how many of each kind and, as "victories v2", against each realm
    honoured: dict[str, Date] = {}  # when it last did each great deed and, as "conquest Greyford", on what
    monuments: Annotated[int, Tracked("Monuments", high=1000)] = 0
    last_monument: Date | None = None


class Renowned(Laurels, Holder, mixin=True):
    pass
